import { NumberFormatException } from "../../../../jvm/lang/errors.ts";
import { notNull } from "../../../../jvm/lang/notNull.ts";
import { fromBigInt, type Long } from "../../../../jvm/runtime/longs.ts";
import { digit, isRadix } from "./characters.ts";
import { scan, trim } from "./text.ts";

// Numbers to and from text, by Java's rules.

const DECIMAL = /^([+-]?)(?:(NaN|Infinity)|(?=\.?\d)(\d*)(?:\.(\d*))?(?:[eE]([+-]?\d+))?[fFdD]?)$/;
/** Every float, and every point halfway between two, is a whole number once multiplied by two to this power. */
const FLOAT_SCALE = 150;
/** No point halfway between two floats has this many significant digits. */
const DECIDING_DIGITS = 200;

function refuse(text: string): never {
  throw new NumberFormatException(`For input string: "${text}"`);
}

/** Reads a signed integer of so many bits. Unlike later Java, CLDC takes no plus sign. */
export function parseInteger(bits: number, text: string | null, radix = 10): Long {
  if (text === null) throw new NumberFormatException("null");
  if (!isRadix(radix)) throw new NumberFormatException(`radix ${radix} is not between 2 and 36`);
  const isNegative = scan(text).startsWith("-");
  const first = isNegative ? 1 : 0;
  if (text.length === first) refuse(text);
  if (bits >= 32 && radix === 10 && text.length <= 9) return parseShort(text, first);
  const limit = bits === 64 ? 2 ** 63 : (1 << (bits - 1)) >>> 0;
  let size: Long = 0;
  for (let index = first; index < text.length; index++) {
    const value = digit(text.charCodeAt(index), radix);
    if (value < 0) refuse(text);
    size =
      typeof size === "number" && size < 2 ** 47 ? size * radix + value : BigInt(size) * BigInt(radix) + BigInt(value);
    if (isNegative ? size > limit : size >= limit) refuse(text);
  }
  if (typeof size === "bigint") return fromBigInt(isNegative ? -size : size);
  return isNegative ? 0 - size : size;
}

/** For a decimal too short to overflow. */
function parseShort(text: string, first: number): number {
  let size = 0;
  for (let index = first; index < text.length; index++) {
    const value = text.charCodeAt(index) - 0x30;
    if (value < 0 || value > 9) refuse(text);
    size = size * 10 + value;
  }
  return first > 0 ? 0 - size : size;
}

/** Past 32 bits, the digits of a number are only sure in a bigint. */
export const formatInteger = (value: Long, radix = 10): string =>
  radix === 10 || !isRadix(radix) ? `${value}` : BigInt(value).toString(radix);

/** A decimal's value is its digits times ten to its exponent. */
interface Decimal {
  readonly nearest: number;
  readonly digits: string;
  readonly exponent: number;
}

function readDecimal(text: string): Decimal {
  const trimmed = trim(scan(notNull(text, "the number")));
  const [, sign, word, whole = "", fraction = "", power = "0"] = DECIMAL.exec(trimmed) ?? refuse(trimmed);
  const nearest = Number(sign + (word ?? `${whole}.${fraction}e${power}`));
  return { nearest, digits: (whole + fraction).replace(/^0+/, ""), exponent: Number(power) - fraction.length };
}

export const parseDouble = (text: string): number => readDecimal(text).nearest;

/** Going through a double rounds twice, which is wrong only if that lands halfway between two floats. */
export function parseSingle(text: string): number {
  const decimal = readDecimal(text);
  const size = Math.abs(decimal.nearest);
  const rounded = Math.min(Math.fround(size), 2 ** 128);
  const other = 2 * size - rounded;
  const isHalfway = size < 2 ** 128 && other !== rounded && Math.fround(other) === other;
  const side = isHalfway ? compareExactly(decimal, size) : 0;
  if (side === 0) return Math.fround(decimal.nearest);
  return Math.fround(Math.sign(decimal.nearest) * (side > 0 ? Math.max : Math.min)(rounded, other));
}

function compareExactly({ digits, exponent }: Decimal, halfway: number): number {
  const [head, tail] = [digits.slice(0, DECIDING_DIGITS), digits.slice(DECIDING_DIGITS)];
  const power = exponent + tail.length;
  const written = (BigInt(head) * 10n ** BigInt(Math.max(power, 0))) << BigInt(FLOAT_SCALE);
  const target = BigInt(halfway * 2 ** FLOAT_SCALE) * 10n ** BigInt(Math.max(-power, 0));
  return written === target ? Number(/[1-9]/.test(tail)) : written > target ? 1 : -1;
}

/** Lays out the digits of `toExponential` as Java does. */
function layOut(value: number, exponential: string): string {
  if (!Number.isFinite(value)) return `${value}`;
  if (value === 0) return Object.is(value, -0) ? "-0.0" : "0.0";
  const size = Math.abs(value);
  if (size >= 1e-3 && size < 1e7) return `${Number(exponential)}${Number.isInteger(value) ? ".0" : ""}`;
  const [mantissa, power] = exponential.split("e");
  return `${mantissa}E${Number(power)}`;
}

// Java prints the fewest digits that tell a value from its neighbours, but never fewer than two.

export function formatDouble(value: number): string {
  const shortest = value.toExponential();
  return layOut(value, shortest.includes(".") ? shortest : value.toExponential(1));
}

export function formatSingle(value: number): string {
  let places = 1;
  while (places < 8 && Math.fround(Number(value.toExponential(places))) !== value) places++;
  return layOut(value, value.toExponential(places));
}
