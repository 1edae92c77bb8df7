import { ArithmeticException, NullPointerException } from "../lang/exceptions.ts";
import { isString } from "../lang/JavaString.ts";
import { newArray, newArrays, outOfBounds } from "./arrays.ts";
import { cpu } from "./cpu.ts";
import { raise } from "./exceptions.ts";
import { initialise } from "./initialise.ts";
import * as longs from "./longs.ts";
import { enterMonitor, exitMonitor } from "./monitors.ts";
import { born, canStore, failCast, failStore, isInstance } from "./objects.ts";

/** All that generated code can name, besides what it is linked to. */
export const SUPPORT = {
  ...longs,
  ...{ cpu, raise, initialise, enterMonitor, exitMonitor, newArray, newArrays, outOfBounds },
  ...{ born, canStore, failStore, failCast, isInstance, isString },
  imul: Math.imul,
  fround: Math.fround,
  abs: Math.abs,
  floor: Math.floor,
  trunc: Math.trunc,
  d2i: (value: number) => (value >= 0x7fffffff ? 0x7fffffff : value <= -0x80000000 ? -0x80000000 : value | 0),

  nullPointer(): never {
    throw new NullPointerException();
  },

  divisionByZero(): never {
    throw new ArithmeticException("/ by zero");
  },
};
