import type { Value } from "../declarations/Declaration.ts";

let scripts = 0;

/**
 * A comment that makes a source unlike any other. An engine gives equal sources one function, whose calls then have so
 * many targets that it inlines none.
 */
export const distinction = (): string => `/* ${scripts++} */`;

/** Runs statements of our own making, in which the keys of `links` are variables, and gives what they return. */
export function generate(source: string, links: Readonly<Record<string, unknown>> = {}): Value {
  return new Function(...Object.keys(links), distinction() + source)(...Object.values(links));
}
