import type { Executable } from "../../../jvm/declarations/Declaration.ts";

/** The `natives` for methods that the API has under a second name: each line, with the method that it stands for. */
export const aliases = <Self>(methods: Readonly<Record<string, keyof Self>>): Record<string, Executable> =>
  Object.fromEntries(
    Object.entries(methods).map(([line, name]): [string, Executable] => [line, (self, ...args) => self[name](...args)]),
  );
