import { join } from "node:path";
import { BadInput } from "../kernel/BadInput.ts";
import { builtInSuites } from "./builtIns.ts";
import { devices } from "./devices.ts";
import { PACKAGE_ROOT, readText } from "./files.ts";
import { newProject } from "./newProject.ts";
import { type CliCommand, type Output, parseOptions } from "./options.ts";
import { port } from "./port.ts";
import { run } from "./run.ts";
import { serve } from "./serve.ts";
import { formatTable, plain } from "./table.ts";

const COMMANDS = new Map<string, CliCommand>([
  ["new", newProject],
  ["run", run],
  ["port", port],
  ["devices", devices],
]);

/** Runs the command line and returns its exit status. A server goes on after that. */
export async function main(args: string[], output: Output): Promise<number> {
  const named = COMMANDS.get(args[0]);
  const command: CliCommand = named ?? serve;
  if (args.includes("--help") || args.includes("-h")) {
    output.out(help(command));
    return 0;
  }
  if (args[0] === "--version") {
    output.out(`${JSON.parse(readText(join(PACKAGE_ROOT, "package.json"))).version}\n`);
    return 0;
  }
  try {
    const { operands, options } = parseOptions(named ? args.slice(1) : args, command.options);
    return await command.execute(operands, options, output);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    output.err(`candybar: ${plain(error.message.replace(/\s*[\r\n]\s*/g, " "))}\n`);
    return 2;
  }
}

function help(command: CliCommand): string {
  const options = Object.entries(command.options).map(([name, option]) => [
    `--${name} ${option.value ?? ""}`,
    option.help,
  ]);
  const others = [...COMMANDS.values()].map(({ usage, summary }) => [usage.replace(/ \[.*/, ""), summary]);
  const sections = [
    `Usage: ${command.usage}\n${command.summary}\n`,
    formatTable(options, "  "),
    command.usage.includes("MIDLET") &&
      `MIDLET is a .jar, .jad or .ts file, or one of: ${[...builtInSuites().keys()].join(", ")}.\n`,
    command.notes && `${command.notes}\n`,
    command === serve && `Other commands, each with its own --help:\n${formatTable(others, "  ")}`,
  ];
  return sections.filter(Boolean).join("\n");
}
