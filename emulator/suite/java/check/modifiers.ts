import { refuse } from "../Diagnostic.ts";
import { FLAG } from "../model/types.ts";
import type { Name } from "../syntax/ast.ts";

export type Modifier = Exclude<keyof typeof FLAG, "interface">;

export const ACCESS_MODIFIERS: readonly Modifier[] = ["public", "protected", "private"];

/** Each may stand with none of those after it. */
const RIVALS: readonly (readonly [Modifier, ...Modifier[]])[] = [
  ["public", "protected", "private"],
  ["protected", "private"],
  ["final", "abstract", "volatile"],
  ["native", "strictfp"],
];
const ABSTRACT_METHOD: (typeof RIVALS)[number] = [
  "abstract",
  "private",
  "static",
  "native",
  "synchronized",
  "strictfp",
];

/** The flags that a declaration's modifiers stand for. */
export function readModifiers(modifiers: readonly Name[], allowed: readonly Modifier[], isMethod = false): number {
  let flags = 0;
  for (const at of modifiers) {
    const modifier = allowed.find((one) => one === at.text) ?? refuse(at, `modifier ${at.text} is not allowed here`);
    if (flags & FLAG[modifier]) refuse(at, `repeated modifier ${modifier}`);
    flags |= FLAG[modifier];
    for (const [one, ...others] of isMethod ? [...RIVALS, ABSTRACT_METHOD] : RIVALS) {
      const other = flags & FLAG[one] && others.find((rival) => flags & FLAG[rival]);
      if (other) refuse(at, `illegal combination of modifiers: ${one} and ${other}`);
    }
  }
  return flags;
}
