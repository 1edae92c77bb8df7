import { ArithmeticException } from "../lang/exceptions.ts";

/**
 * A Java long: a number while that is exact, and a bigint only beyond. Each value has one form, so `===` and `<` work as
 * they are, and the fixed-point products that games live on never touch BigInt.
 */
export type Long = number | bigint;

const TWO_32 = 2 ** 32;
const MAX = 2n ** 63n - 1n;
const POWERS = Float64Array.from({ length: 64 }, (_, exponent) => 2 ** exponent);
const FRACTIONS = POWERS.map((power) => 1 / power);

/** The quickest way between a bigint and its halves. The low one is first. */
export const WHOLE = new BigInt64Array(1);
export const HALVES = new Int32Array(WHOLE.buffer);

/** For a value that is known to be whole. */
const isExact = (value: number) => Math.abs(value) <= Number.MAX_SAFE_INTEGER;

/** Wraps around to 64 bits, and picks the form. */
export function fromBigInt(value: bigint): Long {
  WHOLE[0] = value;
  return fromHalves(HALVES[1], HALVES[0]);
}

/** As Java's cast from double: towards zero, stopping at the ends of the range, with NaN as 0. */
export function d2l(value: number): Long {
  if (isExact(value)) return Math.trunc(value) + 0;
  if (Number.isNaN(value)) return 0;
  return value >= 2 ** 63 ? MAX : value <= -(2 ** 63) ? -MAX - 1n : BigInt(value);
}

export const toLong = (value: Long): Long => (typeof value === "bigint" ? fromBigInt(value) : d2l(value));

export function l2i(a: Long): number {
  if (typeof a === "number") return a | 0;
  WHOLE[0] = a;
  return HALVES[0];
}

export function highOf(a: Long): number {
  if (typeof a === "number") return Math.floor(a / TWO_32) | 0;
  WHOLE[0] = a;
  return HALVES[1];
}

export function fromHalves(high: number, low: number): Long {
  const value = high * TWO_32 + (low >>> 0);
  if (isExact(value)) return value;
  HALVES[0] = low;
  HALVES[1] = high;
  return WHOLE[0];
}

export const l2d = (a: Long): number => Number(a);

/** Going through a double would round twice, so the bits that a double drops are kept as one sticky bit. */
export function l2f(a: Long): number {
  if (typeof a === "number") return Math.fround(a);
  return Math.fround(Number(a & 0x7ffn ? (a & ~0x7ffn) | 0x800n : a));
}

export function ladd(a: Long, b: Long): Long {
  if (typeof a === "number" && typeof b === "number" && isExact(a + b)) return a + b;
  return fromBigInt(BigInt(a) + BigInt(b));
}

export function lsub(a: Long, b: Long): Long {
  if (typeof a === "number" && typeof b === "number" && isExact(a - b)) return a - b;
  return fromBigInt(BigInt(a) - BigInt(b));
}

// Adding 0 turns a negative zero into zero.

export function lmul(a: Long, b: Long): Long {
  if (typeof a === "number" && typeof b === "number" && isExact(a * b)) return a * b + 0;
  return fromBigInt(BigInt(a) * BigInt(b));
}

export function ldiv(a: Long, b: Long): Long {
  if (b === 0) throw new ArithmeticException("/ by zero");
  if (typeof a === "number" && typeof b === "number") return Math.trunc(a / b) + 0;
  return fromBigInt(BigInt(a) / BigInt(b));
}

export function lrem(a: Long, b: Long): Long {
  if (b === 0) throw new ArithmeticException("/ by zero");
  if (typeof a === "number" && typeof b === "number") return a - Math.trunc(a / b) * b + 0;
  return fromBigInt(BigInt(a) % BigInt(b));
}

export const lneg = (a: Long): Long => lsub(0, a);

export function lshl(a: Long, distance: number): Long {
  if (typeof a === "number" && isExact(a * POWERS[distance & 63])) return a * POWERS[distance & 63];
  return fromBigInt(BigInt(a) << BigInt(distance & 63));
}

export function lshr(a: Long, distance: number): Long {
  return typeof a === "number" ? Math.floor(a * FRACTIONS[distance & 63]) : fromBigInt(a >> BigInt(distance & 63));
}

export function lushr(a: Long, distance: number): Long {
  return a >= 0 ? lshr(a, distance) : fromBigInt(BigInt.asUintN(64, BigInt(a)) >> BigInt(distance & 63));
}

export const land = (a: Long, b: Long): Long => fromHalves(highOf(a) & highOf(b), l2i(a) & l2i(b));

export const lor = (a: Long, b: Long): Long => fromHalves(highOf(a) | highOf(b), l2i(a) | l2i(b));

export const lxor = (a: Long, b: Long): Long => fromHalves(highOf(a) ^ highOf(b), l2i(a) ^ l2i(b));
