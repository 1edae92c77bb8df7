import { fromBigInt, type Long } from "../../../jvm/runtime/longs.ts";

const scratch = new DataView(new ArrayBuffer(8));

// Java gives every NaN the same bits, where an engine keeps whichever it has.

export function floatToIntBits(value: number): number {
  scratch.setFloat32(0, value);
  return Number.isNaN(value) ? 0x7fc00000 : scratch.getInt32(0);
}

export function intBitsToFloat(bits: number): number {
  scratch.setInt32(0, bits);
  return scratch.getFloat32(0);
}

export function doubleToLongBits(value: number): Long {
  scratch.setFloat64(0, value);
  return Number.isNaN(value) ? 0x7ff8000000000000n : fromBigInt(scratch.getBigInt64(0));
}

export function longBitsToDouble(bits: Long): number {
  scratch.setBigInt64(0, BigInt(bits));
  return scratch.getFloat64(0);
}
