// Puts shaded pixels on the surface. A vector's pixels are all of one triangle, so they differ or are the very same.

import {
  ADD,
  BLEND,
  DEPTH,
  FLAGS,
  LEAST_ALPHA,
  MODULATE,
  OFFSETS,
  OVER,
  OWNERS,
  PIXELS,
  REPLACE,
  SET_BITS,
  SHADES,
  SUBTRACT,
  TESTS_DEPTH,
  WRITE_MASK,
  WRITES_DEPTH,
} from "../layout";
import { alphas, gathered, mixed, modulated, scatter } from "./channels";
import { columnsAt, planeAt, rowsAt } from "./interpolation";

export function writePixels(job: i32, end: i32): void {
  const blend = load<i32>(job, BLEND);
  const testsAlpha = load<i32>(job, LEAST_ALPHA) > 0;
  const mask = v128.load32_splat(job, WRITE_MASK);
  const setBits = v128.load32_splat(job, SET_BITS);
  for (let at = job; at < end; at += 16) {
    const addresses = i32x4.add(v128.load(at, OFFSETS), v128.load32_splat(job, PIXELS));
    const old = inline.always(gathered(addresses));
    const shades = v128.load(at, SHADES);
    const written = testsAlpha ? v128.and(mask, inline.always(passAlphaTest(job, at))) : mask;
    const colors = blend === REPLACE ? shades : inline.always(blended(blend, shades, old));
    inline.always(scatter(addresses, v128.bitselect(v128.or(colors, setBits), old, written)));
  }
}

/** Depth is tested again, since a pixel earlier in the queue had not yet written its own. */
function passAlphaTest(job: i32, at: i32): v128 {
  const flags = load<i32>(job, FLAGS);
  let passes = i32x4.ge_s(i32x4.shr_u(v128.load(at, SHADES), 24), v128.load32_splat(job, LEAST_ALPHA));
  if (!(flags & WRITES_DEPTH)) return passes;
  const addresses = i32x4.add(v128.load(at, OFFSETS), v128.load32_splat(job, DEPTH));
  const old = inline.always(gathered(addresses));
  const x = f32x4.convert_i32x4_s(columnsAt(at));
  const y = f32x4.convert_i32x4_s(rowsAt(at));
  const depths = inline.always(planeAt(load<i32>(at, OWNERS) + 12, x, y));
  if (flags & TESTS_DEPTH) passes = v128.and(passes, f32x4.le(depths, old));
  inline.always(scatter(addresses, v128.bitselect(depths, old, passes)));
  return passes;
}

function blended(blend: i32, shades: v128, old: v128): v128 {
  if (blend === OVER) return inline.always(mixed(old, shades, alphas(shades)));
  const product = inline.always(modulated(shades, blend === ADD || blend === SUBTRACT ? alphas(shades) : old));
  if (blend === MODULATE) return product;
  if (blend === SUBTRACT) return i8x16.sub_sat_u(old, product);
  return i8x16.add_sat_u(product, blend === ADD ? old : product);
}

export function fillBits(to: i32, stride: i32, columns: i32, rows: i32, value: i32, mask: i32): void {
  const values = i32x4.splat(value);
  const masks = i32x4.splat(mask);
  for (; rows > 0; rows--, to += 4 * stride) {
    const end = to + 4 * columns;
    let at = to;
    for (; at + 16 <= end; at += 16) v128.store(at, v128.bitselect(values, v128.load(at), masks));
    for (; at < end; at += 4) store<i32>(at, (value & mask) | (load<i32>(at) & ~mask));
  }
}
