import type { Operation } from "../form/operations.ts";

// The operations that only optimised code has.

export const CLASS_OF: Operation = { id: -1, value: (a) => `${a}[CLASS]` };

/** Nothing could tell that an atomic method had held a monitor which no other thread wants. */
export const UNCONTENDED: Operation = {
  id: -1,
  test: (a) => `cpu.contended.length === 0 || !cpu.contended.includes(${a})`,
};

/** A call of a `@pure` method, which needs no bridge. */
export const PURE_CALL: Operation = { id: -1 };

/** A field that is read ahead of a loop, and so perhaps before the test of its object. */
export const EARLY_FIELD: Operation = { id: -1, value: (a, _, __, field) => `${a} === null ? 0 : ${field(a)}` };
