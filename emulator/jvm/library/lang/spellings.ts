import type { Executable, Value } from "../../runtime/JavaClass.ts";
import { javaToString } from "../../runtime/objectMethods.ts";
import { formatDouble, formatSingle } from "./numerals.ts";
import { fromChars } from "./text.ts";

export type Spelling = (value: Value, offset?: number, count?: number) => string;

const plainly: Spelling = (value) => `${value}`;

/** How each list of parameters becomes text, in `String.valueOf`, `append` and `insert` alike. */
export const SPELLINGS = {
  boolean: plainly,
  char: (code: number) => String.fromCharCode(code),
  int: plainly,
  long: plainly,
  float: formatSingle,
  double: formatDouble,
  Object: javaToString,
  "char[]": fromChars,
  "char[], int, int": fromChars,
} satisfies Record<string, Spelling>;

/** Declares one native for each spelling. */
export function overloads(
  spellings: Readonly<Record<string, Spelling>>,
  declare: (parameters: string) => string,
  implement: (spell: Spelling) => Executable,
): Record<string, Executable> {
  return Object.fromEntries(Object.entries(spellings).map(([types, spell]) => [declare(types), implement(spell)]));
}
