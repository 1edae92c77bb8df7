import { type ApiClass, declaredClassOf } from "../declarations/ApiClass.ts";
import type { Value } from "../declarations/Declaration.ts";
import { JavaString } from "../lang/JavaString.ts";

// TypeScript keeps only the text of a string, but a game may ask `command.getLabel() == label`. So an object that has a
// `@kept` method remembers which of its strings were not literals.

/** The key of an object's `Map<string, JavaString>`. */
export const KEPT_STRINGS = Symbol("keptStrings");

/** So many strings are remembered before those that the object no longer holds are dropped, and then at each doubling. */
const FIRST_SWEEP = 8;

export const keptString = (text: string | null | undefined, self: Value): Value =>
  self[KEPT_STRINGS]?.get(text) ?? text ?? null;

const keptGettersOf = ({ supertypes }: ApiClass) =>
  supertypes.flatMap(({ methods }) => methods.filter(({ marks }) => marks.has("kept")));

export const keepsStrings = (type: ApiClass): boolean => keptGettersOf(type).length > 0;

/** Notes a `String` or a `String[]` that the object has been given. */
export function keep(self: Value, given: Value): void {
  if (Array.isArray(given)) for (const string of given) keep(self, string);
  else if (given instanceof JavaString) {
    self[KEPT_STRINGS] ??= new Map();
    const kept: Map<string, JavaString> = self[KEPT_STRINGS];
    const { size } = kept;
    if (size >= FIRST_SWEEP && (size & (size - 1)) === 0) sweep(kept, self);
    kept.set(given.text, given);
  } else self[KEPT_STRINGS]?.delete(given);
}

function sweep(kept: Map<string, JavaString>, self: Value): void {
  const getters = keptGettersOf(declaredClassOf(self.constructor) as ApiClass);
  const texts = getters.flatMap(({ name, parameters }) =>
    parameters.length === 0 ? self[name]() : Array.from({ length: self.size() }, (_, index) => self[name](index)),
  );
  const held = new Set(texts);
  for (const text of kept.keys()) if (!held.has(text)) kept.delete(text);
}
