import type { Value } from "../declarations/Declaration.ts";

/**
 * A string that was made while the program ran, and so is an object of its own. A JavaScript string stands for the
 * interned string with its text, as a literal is. So `==` needs no more than `===`.
 */
export class JavaString {
  // A field that the class defines is set by a call of its own.
  declare readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export const isString = (value: unknown): value is string | JavaString =>
  typeof value === "string" || value instanceof JavaString;

/** For a Java `String` of either sort, or null. */
export const textOf = (string: Value): string => (typeof string === "string" || string === null ? string : string.text);

/** A new `String` with this text. What is already one, or null, stays as it is. */
export const fresh = (text: Value): Value => (typeof text === "string" ? new JavaString(text) : (text ?? null));
