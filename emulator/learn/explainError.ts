import type { Prose } from "./Lesson.ts";

/** What JavaScript says of the slips that come from knowing Java, and what Java says of the commonest one. */
const ADVICE: readonly [RegExp, Prose][] = [
  [
    /^ReferenceError: (.* is not defined$|Can't find variable)/,
    "Check its spelling. A method or field needs `this.` before it, a constant needs its class, as in `Canvas.UP`, and a class must be imported.",
  ],
  [
    /^java\.lang\.NullPointerException/,
    "Something was used while it was `null`. Has it been made yet, or let go already?",
  ],
  [/^ReferenceError: (must call super|'super\(\)' must be called)/i, "Begin the constructor with `super();`."],
  [
    /^Unexpected token/,
    "Look for a missing or extra bracket, here or above. Types come after names: `let x: number`, `pauseApp(): void`.",
  ],
];

/** The message of a compile error or an exception, in words for a student. */
export function explainError(message: string): Prose {
  const advice = ADVICE.find(([pattern]) => pattern.test(message))?.[1];
  return advice ? `${message}. ${advice}` : message.replace(/^MidletMistake: /, "");
}
