import type { Operation } from "../form/operations.ts";
import { taking } from "../runtime/cpu.ts";
import { CLASS } from "../runtime/JavaClass.ts";

// The operations that only optimised code has.

export const CLASS_OF: Operation = { id: -1, value: (a) => `${a}.${CLASS}` };

/** `b` is the class, or 0 if the variable has changed since that was read. */
export const REMEMBERED_CLASS: Operation = {
  id: -1,
  value: (a, b) => `typeof ${b} === "number" ? ${a}.${CLASS} : ${b}`,
};

/** Nothing could tell that an atomic method had held a monitor which no other thread wants. */
export const UNCONTENDED: Operation = {
  id: -1,
  test: (a) => `cpu.contended.length === 0 || !cpu.contended.includes(${a})`,
};

/** Calls of the platform's methods with no bridge. */
export const HOST_CALL: Operation = { id: -1, usesCpu: true };
/** A constructor's call that makes its object too. Its first input is of no use. */
export const HOST_NEW: Operation = { id: -1, usesCpu: true };
export const PURE_CALL: Operation = { id: -1 };

/** What is left of the `newObject` ahead of a `HOST_NEW`. */
export const COUNT_OBJECT: Operation = { id: -1, effect: (_, b) => taking(b), usesCpu: true };

/** A field that is read ahead of a loop, and so perhaps before the test of its object. */
export const EARLY_FIELD: Operation = { id: -1, value: (a, _, __, field) => `${a} === null ? 0 : ${field(a)}` };

export const CHECK_GUESS: Operation = { id: -1, failsIf: (a, b) => `${a} !== ${b}` };
