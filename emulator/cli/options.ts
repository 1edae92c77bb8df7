import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { type Profile, parseProfileText } from "../handset/profile/Profile.ts";
import { BadInput } from "../kernel/BadInput.ts";
import { didYouMean } from "../kernel/didYouMean.ts";
import { readText } from "./files.ts";
import { findProfile, PROFILE_PARTS } from "./profiles.ts";

/** An option takes a value if it has a `value` name to show in the help. A list may be given many times. */
export type OptionTable = Readonly<
  Record<string, { readonly value?: string; readonly isList?: true; readonly help: string }>
>;

export type Options<Table extends OptionTable> = {
  [Name in keyof Table]?: Table[Name] extends { isList: true }
    ? string[]
    : Table[Name] extends { value: string }
      ? string
      : boolean;
};

export interface Output {
  out(text: string): void;
  err(text: string): void;
  /** Says how far a long job has come. Each line replaces the one before. */
  progress(line: string, isLast: boolean): void;
}

/** One command: its help, its options, and the function that returns its exit status. */
export interface CliCommand<Table extends OptionTable = OptionTable> {
  readonly usage: string;
  readonly summary: string;
  readonly options: Table;
  readonly notes?: string;
  readonly examples: readonly string[];
  execute(operands: string[], options: Options<Table>, output: Output): number | Promise<number>;
}

export function defineCommand<const Table extends OptionTable>(command: CliCommand<Table>): CliCommand<Table> {
  return command;
}

/** An option that `table` lacks is looked for among all the `commands`, to say where it belongs. */
export function parseOptions(
  args: string[],
  table: OptionTable,
  commands: readonly CliCommand[],
): { operands: string[]; options: Options<OptionTable> } {
  const types = Object.entries(table).map(([name, { value, isList = false }]) => [
    name,
    { type: value ? "string" : "boolean", multiple: isList },
  ]);
  const parsed = parseArgs({ args, options: Object.fromEntries(types), strict: false, tokens: true });
  for (const token of parsed.tokens) {
    if (token.kind !== "option") continue;
    if (!Object.hasOwn(table, token.name)) throw unknownOption(args[token.index].split("=")[0], table, commands);
    const { value } = table[token.name];
    const isGiven = token.value !== undefined && (token.inlineValue || !token.value.startsWith("--"));
    // As a path it would be the current folder, and as an address every network.
    const isEmpty = token.value === "" && token.name !== "keys";
    if (value && (!isGiven || isEmpty)) throw new BadInput(`${token.rawName} needs a value: ${token.rawName} ${value}`);
    if (!value && isGiven) throw new BadInput(`${token.rawName} takes no value`);
  }
  return { operands: parsed.positionals, options: parsed.values as Options<OptionTable> };
}

function unknownOption(typed: string, table: OptionTable, commands: readonly CliCommand[]): BadInput {
  const name = typed.replace(/^-+/, "");
  const flags = [...Object.keys(table), "help", "version"].map((known) => `--${known}`);
  const hint = didYouMean(`--${name}`, flags);
  const owner = commands.find(({ options }) => options !== table && Object.hasOwn(options, name));
  if (owner && !hint) return new BadInput(`${typed} is an option of another command: ${owner.usage}`);
  return new BadInput(`there is no option ${typed}${hint}; see --help`);
}

/** The one operand of a command, if it was given. */
export function soleOperand(operands: string[]): string | undefined {
  if (operands.length < 2) return operands[0];
  throw new BadInput(`unexpected argument "${operands[1]}"; put quotes around a path or a script that has spaces`);
}

export function wholeNumber(name: string, text: string | undefined, min: number, max: number): number | undefined {
  if (text === undefined) return undefined;
  const number = /^\s*-?\d+\s*$/.test(text) ? Number(text) : Number.NaN;
  if (number >= min && number <= max) return number;
  throw new BadInput(`--${name} takes a whole number from ${min} to ${max}, not "${text}"`);
}

const MAX_JOBS = 256;
const MAX_MS = 7 * 24 * 3600 * 1000;

export const JOBS_OPTION = { jobs: { value: "N", help: "how many cores to use (default: $CANDYBAR_JOBS, or all)" } };

export const readJobs = (text = process.env.CANDYBAR_JOBS || undefined) =>
  wholeNumber("jobs", text, 1, MAX_JOBS) ?? availableParallelism();

export const readDuration = (text: string | undefined) => wholeNumber("ms", text, 0, MAX_MS);

export const readSeed = (text: string | undefined) =>
  wholeNumber("seed", text, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

/** The script that `--keys` gives: itself, or in a text file. */
export function readKeys(keys: string): string {
  return /^(?!\s*\d+:).*\.txt$/i.test(keys) ? readText(keys) : keys;
}

/** The profile that `--device` names: by its id, or as a JSON file. */
export function readDevice(device: string): Profile {
  return /\.json$/i.test(device) ? parseProfileText(readText(device), device, PROFILE_PARTS) : findProfile(device);
}
