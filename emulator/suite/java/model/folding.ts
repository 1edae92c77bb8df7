import { formatDouble, formatSingle } from "../../../api/cldc/lang/text/numerals.ts";
import { d2l, fromBigInt, l2f } from "../../../jvm/runtime/longs.ts";
import { BYTE, CHAR, DOUBLE, FLOAT, INT, LONG, SHORT, type Type, type Value } from "./types.ts";

// The arithmetic of constant expressions.

export function convertValue(value: Value, from: Type, to: Type): Value {
  if (typeof value !== "number" && typeof value !== "bigint") return value;
  if (to === DOUBLE) return Number(value);
  if (to === FLOAT) return typeof value === "bigint" ? l2f(fromBigInt(value)) : Math.fround(value);
  if (to === LONG) return typeof value === "bigint" ? value : BigInt(d2l(value));
  const whole = from === LONG ? Number(BigInt.asIntN(32, BigInt(value))) : clampToInt(Number(value));
  if (to === CHAR) return whole & 0xffff;
  return to === BYTE ? (whole << 24) >> 24 : to === SHORT ? (whole << 16) >> 16 : whole;
}

const clampToInt = (value: number) => Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, value)) | 0;

/** As `+` puts it in a string. */
export function textOf(value: Value, type: Type): string {
  if (type === CHAR) return String.fromCharCode(Number(value));
  return type === FLOAT ? formatSingle(Number(value)) : type === DOUBLE ? formatDouble(Number(value)) : String(value);
}

export function foldNegation(value: Value, type: Type): Value {
  if (typeof value === "bigint") return BigInt.asIntN(64, -value);
  return type === INT ? -value | 0 : -value;
}

const COMPARISONS: Readonly<Record<string, (a: Value, b: Value) => boolean>> = {
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

export const foldComparison = (operator: string, left: Value, right: Value) => COMPARISONS[operator](left, right);

const ON_REALS: Readonly<Record<string, (a: number, b: number) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
};

const ON_INTEGERS: Readonly<Record<string, (a: bigint, b: bigint, bits: number) => bigint>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<<": (a, b, bits) => a << (b & BigInt(bits - 1)),
  ">>": (a, b, bits) => a >> (b & BigInt(bits - 1)),
  ">>>": (a, b, bits) => BigInt.asUintN(bits, a) >> (b & BigInt(bits - 1)),
};

/** The operands have been promoted to `type`. Undefined for a division by zero, which is left to throw when it runs. */
export function foldArithmetic(operator: string, left: Value, right: Value, type: Type): Value | undefined {
  if (type === FLOAT || type === DOUBLE) {
    return convertValue(ON_REALS[operator](Number(left), Number(right)), DOUBLE, type);
  }
  if ((operator === "/" || operator === "%") && Number(right) === 0) return undefined;
  const bits = type === LONG ? 64 : 32;
  const result = BigInt.asIntN(bits, ON_INTEGERS[operator](BigInt(left), BigInt(right), bits));
  return type === LONG ? result : type === INT ? Number(result) : result !== 0n;
}
