// For the four queued pixels at `at`. A `lane` is their triangle's record, plus the offset of the value that is wanted.

import { PLACES, SECOND_WEIGHTS, THIRD_WEIGHTS } from "../layout";
import { ACROSS, AT_CORNER, DOWN, VALUES } from "./records";
import { plusProduct } from "./vectors";

export function columnsAt(at: i32): v128 {
  return i32x4.shr_u(i32x4.shl(v128.load(at, PLACES), 16), 16);
}

export function rowsAt(at: i32): v128 {
  return i32x4.shr_u(v128.load(at, PLACES), 16);
}

/** In the same order as scan.ts works out a depth, so that the two agree to the last bit. */
export function planeAt(lane: i32, x: v128, y: v128): v128 {
  const rowStart = plusProduct(v128.load32_splat(lane, AT_CORNER), v128.load32_splat(lane, DOWN), y);
  return plusProduct(rowStart, v128.load32_splat(lane, ACROSS), x);
}

export function valueAt(at: i32, lane: i32): v128 {
  const part = plusProduct(
    v128.load32_splat(lane, VALUES),
    v128.load32_splat(lane, VALUES + 16),
    v128.load(at, SECOND_WEIGHTS),
  );
  return plusProduct(part, v128.load32_splat(lane, VALUES + 32), v128.load(at, THIRD_WEIGHTS));
}
