import { extname } from "node:path";
import { BadInput } from "../kernel/BadInput.ts";
import { didYouMean } from "../kernel/didYouMean.ts";
import { build } from "./build.ts";
import { builtInName, builtInSuites } from "./builtIns.ts";
import { check } from "./check.ts";
import { devices } from "./devices.ts";
import { readManifest } from "./files.ts";
import { helpFor } from "./help.ts";
import { CompileFailure, isFolder } from "./java/options.ts";
import { newProject } from "./newProject.ts";
import { type CliCommand, type Output, parseOptions } from "./options.ts";
import { port } from "./port.ts";
import { run } from "./run.ts";
import { serve } from "./serve.ts";
import { site } from "./site.ts";
import { survey } from "./survey.ts";
import { inert, plain } from "./table.ts";

const COMMANDS = new Map<string, CliCommand>([
  ["new", newProject],
  ["run", run],
  ["port", port],
  ["survey", survey],
  ["build", build],
  ["site", site],
  ["check", check],
  ["devices", devices],
]);

/** Runs the command line and returns its exit status. A server goes on after that. */
export async function main(args: string[], terminal: Output): Promise<number> {
  const output: Output = {
    out: (text) => terminal.out(inert(text)),
    err: (text) => terminal.err(inert(text)),
    progress: terminal.progress,
  };
  try {
    return await dispatch(args, output);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    if (error instanceof CompileFailure) output.err(`${error.message}\n`);
    else output.err(`candybar: ${plain(error.message.replace(/\s*[\r\n]\s*/g, " "))}\n`);
    return 2;
  }
}

function dispatch(args: string[], output: Output): number | Promise<number> {
  if (args.includes("--version")) {
    output.out(`${readManifest().version}\n`);
    return 0;
  }
  const words = args.filter((arg) => arg !== "--help" && arg !== "-h" && !(arg === "help" && args[0] === "help"));
  const command = commandFor(words[0]);
  if (words.length < args.length) {
    output.out(helpFor(command, command === serve ? [...COMMANDS.values()] : []));
    return 0;
  }
  const rest = command === serve ? args : args.slice(1);
  const { operands, options } = parseOptions(rest, command.options, [serve, ...COMMANDS.values()]);
  return command.execute(operands, options, output);
}

/** Serving has no name: it is what an option, a MIDlet or nothing at all asks for. */
function commandFor(word: string | undefined): CliCommand {
  if (word === undefined || word.startsWith("-") || extname(word) || builtInName(word)) return serve;
  const command = COMMANDS.get(word);
  if (command) return command;
  if (isFolder(word)) return serve;
  const hint = didYouMean(word, [...COMMANDS.keys(), "help", ...builtInSuites().keys()]);
  throw new BadInput(
    `"${word}" is no command, built-in game, folder, or .jar, .jad, .java, .ts or .midlet file${hint}; see candybar --help`,
  );
}
