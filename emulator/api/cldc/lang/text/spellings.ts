import type { Executable, Value } from "../../../../jvm/declarations/Declaration.ts";
import { javaToString } from "../../../../jvm/host/objectMethods.ts";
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

/** Those that call `toString`. */
const OF_ANY_OBJECT = /^(Object|CharSequence)$/;

/** Declares one native for each spelling. */
export function overloads(
  spellings: Readonly<Record<string, Spelling>>,
  declare: (parameters: string) => string,
  implement: (spell: Spelling) => Executable,
): Record<string, Executable> {
  return Object.fromEntries(
    Object.entries(spellings).map(([types, spell]) => [
      `${declare(types)}${OF_ANY_OBJECT.test(types) ? " @waits" : ""}`,
      implement(spell),
    ]),
  );
}
