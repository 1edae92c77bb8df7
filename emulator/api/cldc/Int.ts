import { ArithmeticException } from "../../jvm/lang/exceptions.ts";

function nonZero(divisor: number): number {
  if ((divisor | 0) === 0) throw new ArithmeticException("/ by zero");
  return divisor | 0;
}

/** Arithmetic on Java's 32-bit int: results wrap around, division truncates, and there is no negative zero. */
export const Int = {
  MIN_VALUE: -0x80000000,
  MAX_VALUE: 0x7fffffff,
  add: (a: number, b: number): number => (a + b) | 0,
  sub: (a: number, b: number): number => (a - b) | 0,
  mul: (a: number, b: number): number => Math.imul(a, b),
  div: (a: number, b: number): number => ((a | 0) / nonZero(b)) | 0,
  rem: (a: number, b: number): number => ((a | 0) % nonZero(b)) | 0,
  neg: (a: number): number => -a | 0,
  /** As in Java, the absolute value of `MIN_VALUE` is `MIN_VALUE`. */
  abs: (a: number): number => Math.abs(a | 0) | 0,
} as const;
