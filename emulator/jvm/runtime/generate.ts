import type { Value } from "../declarations/Declaration.ts";
import type { Method } from "./JavaClass.ts";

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

/** The names that generated code gives a method's arguments. A receiver is `a0`. */
export function parametersOf({ signature, isStatic }: Method): string[] {
  return Array.from({ length: signature.parameters.length + (isStatic ? 0 : 1) }, (_, n) => `a${n}`);
}

/** The values that generated code names as `k0`, `k1` and so on. */
export class Links {
  readonly names = new Map<unknown, string>();

  to(value: unknown): string {
    const name = this.names.get(value) ?? `k${this.names.size}`;
    this.names.set(value, name);
    return name;
  }

  get byName(): Record<string, unknown> {
    return Object.fromEntries([...this.names].map(([value, name]) => [name, value]));
  }
}
