import { VerifyError } from "../lang/errors.ts";
import { ArithmeticException, ArrayIndexOutOfBoundsException, NullPointerException } from "../lang/exceptions.ts";
import { isString } from "../lang/JavaString.ts";
import type { Throwable } from "../lang/Throwable.ts";
import { newArray, newArrays, outOfBounds } from "../runtime/arrays.ts";
import { cpu } from "../runtime/cpu.ts";
import { asThrowable } from "../runtime/exceptions.ts";
import { initialise } from "../runtime/initialise.ts";
import * as longs from "../runtime/longs.ts";
import { enterMonitor, exitMonitor } from "../runtime/monitors.ts";
import { born, checkStore, failCast, isInstance, JavaObject, Unborn } from "../runtime/objects.ts";

const IGNORED_NULL_POINTER = new NullPointerException();
const IGNORED_OUT_OF_BOUNDS = new ArrayIndexOutOfBoundsException();

/** All that generated code can name, besides what it is linked to. */
export const SUPPORT = {
  ...longs,
  ...{ cpu, initialise, enterMonitor, exitMonitor, newArray, newArrays, outOfBounds },
  ...{ born, checkStore, failCast, isInstance, isString, JavaObject, Unborn },
  allocating: (bytes: number) => cpu.memory.take(bytes),
  imul: Math.imul,
  fround: Math.fround,
  abs: Math.abs,
  floor: Math.floor,
  trunc: Math.trunc,
  d2i: (value: number) => (value >= 0x7fffffff ? 0x7fffffff : value <= -0x80000000 ? -0x80000000 : value | 0),

  // These are calls because an engine leaves out of its optimised code a call that has never been made.
  ignoredNullPointer: () => IGNORED_NULL_POINTER,
  ignoredOutOfBounds: () => IGNORED_OUT_OF_BOUNDS,

  nullPointer(): never {
    throw new NullPointerException();
  },

  divisionByZero(): never {
    throw new ArithmeticException("/ by zero");
  },

  invalid(): never {
    throw new VerifyError("the method ran into something that is not an instruction");
  },

  caught(error: unknown): Throwable {
    const throwable = asThrowable(error);
    if (!throwable) throw error;
    // The stack can run out in the middle of unwinding.
    cpu.unwinding = false;
    cpu.unwound.length = 0;
    return throwable;
  },
};

export type SupportName = keyof typeof SUPPORT;
