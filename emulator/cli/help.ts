import { builtInSuites } from "./builtIns.ts";
import type { CliCommand } from "./options.ts";
import { formatTable } from "./table.ts";

/** What `--help` prints for a command. `others` are listed at its end. */
export function helpFor(command: CliCommand, others: readonly CliCommand[] = []): string {
  const options = Object.entries(command.options).map(([name, { value = "", help }]) => [`--${name} ${value}`, help]);
  const commands = [
    ...others.map(({ usage, summary }) => [usage.replace(/ \[.*/, ""), summary]),
    ["candybar help COMMAND", "Explains a command, as does its --help or -h."],
    ["candybar --version", "Prints the version."],
  ];
  const sections = [
    `Usage: ${command.usage}\n${command.summary}\n`,
    formatTable(options, "  "),
    command.usage.includes("MIDLET") &&
      `MIDLET is a .jar, .jad, .java, .ts or .midlet file, a folder of Java sources, or a built-in game:\n  ${[...builtInSuites().keys()].join(", ")}\n`,
    /^candybar (run|port) /.test(command.usage) &&
      "A .ts file runs here with all your rights. A .midlet file runs only in the page's sandbox.\n",
    command.notes && `${command.notes}\n`,
    `Examples:\n${command.examples.map((example) => `  ${example}\n`).join("")}`,
    others.length > 0 && `Other commands:\n${formatTable(commands, "  ")}`,
  ];
  return sections.filter(Boolean).join("\n");
}
