// Reads a layer's texel for each queued pixel. Texture.ts says how the texels are laid out.

import {
  BETWEEN_LEVELS,
  LAYER_FLAGS,
  LAYER_HEIGHT,
  LAYER_LAST_LEVEL,
  LAYER_TEXELS,
  LAYER_WIDTH,
  OWNERS,
  REPEATS_S,
  REPEATS_T,
  SMOOTH,
  TEXELS,
} from "../layout";
import { even, gathered, joined, odd } from "./channels";
import { HALF, INT_ONE, MOST_SHARE, ONE, ROUNDER } from "./constants";
import { valueAt } from "./interpolation";
import { clamped, plusProduct, rounded } from "./vectors";

const MANTISSA: f32 = 8388608;

const BASE_LEVEL = 0;
const NEAREST_LEVEL = 1;
const LARGER_LEVEL = 2;
/** Mixed with what the larger one gave. */
const SMALLER_LEVEL = 3;

/** `values` is the offset of the layer's coordinates in a triangle's record. */
export function sample(job: i32, end: i32, layer: i32, values: i32): void {
  // Each copy of the loop is compiled for one choice of level.
  if (load<f32>(layer, LAYER_LAST_LEVEL) === 0) inline.always(sampleLevel(job, end, layer, values, BASE_LEVEL));
  else if (load<i32>(layer, LAYER_FLAGS) & BETWEEN_LEVELS) {
    inline.always(sampleLevel(job, end, layer, values, LARGER_LEVEL));
    inline.always(sampleLevel(job, end, layer, values, SMALLER_LEVEL));
  } else inline.always(sampleLevel(job, end, layer, values, NEAREST_LEVEL));
}

function sampleLevel(job: i32, end: i32, layer: i32, values: i32, choice: i32): void {
  const flags = load<i32>(layer, LAYER_FLAGS);
  const stride = 4 * (<i32>load<f32>(layer, LAYER_WIDTH) + 1);
  for (let at = job; at < end; at += 16) {
    const lane = load<i32>(at, OWNERS) + values;
    let width = v128.load32_splat(layer, LAYER_WIDTH);
    let height = v128.load32_splat(layer, LAYER_HEIGHT);
    let top = f32x4.splat(0);
    let detail = top;
    if (choice !== BASE_LEVEL) {
      detail = inline.always(detailOf(inline.always(valueAt(at, lane + 8)), layer));
      const level =
        choice === NEAREST_LEVEL
          ? f32x4.nearest(detail)
          : choice === LARGER_LEVEL
            ? f32x4.floor(detail)
            : f32x4.ceil(detail);
      if (choice === SMALLER_LEVEL && !v128.any_true(level)) continue;
      // Lowering a float's exponent halves it.
      const halvings = i32x4.shl(rounded(level), 23);
      const twice = f32x4.add(height, height);
      top = f32x4.add(f32x4.sub(twice, f32x4.floor(i32x4.sub(twice, halvings))), f32x4.add(level, level));
      width = f32x4.pmax(i32x4.sub(width, halvings), ONE);
      height = f32x4.pmax(i32x4.sub(height, halvings), ONE);
    }
    const x = inline.always(texelOf(inline.always(valueAt(at, lane)), width, flags & REPEATS_S, flags & SMOOTH));
    const y = inline.always(texelOf(inline.always(valueAt(at, lane + 4)), height, flags & REPEATS_T, flags & SMOOTH));
    const column = f32x4.floor(x);
    const row = f32x4.floor(y);
    const offsets = i32x4.add(
      i32x4.mul(rounded(f32x4.add(row, top)), i32x4.splat(stride)),
      i32x4.shl(rounded(column), 2),
    );
    const addresses = i32x4.add(offsets, v128.load32_splat(layer, LAYER_TEXELS));
    let texels =
      flags & SMOOTH
        ? inline.always(amongFour(addresses, stride, sharesOf(f32x4.sub(x, column)), sharesOf(f32x4.sub(y, row))))
        : inline.always(gathered(addresses));
    if (choice === SMALLER_LEVEL) {
      const larger = v128.load(at, TEXELS);
      const shares = sharesOf(f32x4.sub(detail, f32x4.floor(detail)));
      texels = joined(between(even(larger), even(texels), shares), between(odd(larger), odd(texels), shares));
    }
    v128.store(at, texels, TEXELS);
  }
}

/** The level at which a pixel spans one texel. A float's bits are nearly its logarithm. */
function detailOf(rootSpans: v128, layer: i32): v128 {
  const spans = f32x4.pmax(f32x4.splat(0), f32x4.mul(rootSpans, rootSpans));
  const logarithms = plusProduct(f32x4.splat(-126.96), f32x4.convert_i32x4_s(spans), f32x4.splat(1 / MANTISSA));
  return clamped(logarithms, f32x4.splat(0), v128.load32_splat(layer, LAYER_LAST_LEVEL));
}

/** From 0 to just under `size`. For a smooth layer, a whole number is the centre of a texel. */
function texelOf(coordinate: v128, size: v128, repeats: i32, isSmooth: i32): v128 {
  const within = repeats ? f32x4.sub(coordinate, f32x4.floor(coordinate)) : coordinate;
  let texel = f32x4.mul(within, size);
  // The float just below.
  let most = i32x4.sub(size, INT_ONE);
  if (isSmooth) {
    texel = f32x4.sub(texel, HALF);
    if (repeats) texel = f32x4.add(texel, v128.and(size, f32x4.lt(texel, f32x4.splat(0))));
    else most = f32x4.sub(size, ONE);
  }
  return clamped(texel, f32x4.splat(0), most);
}

/** Fractions as fifteen bits, in both halves of each pixel. */
function sharesOf(fractions: v128): v128 {
  const bits = plusProduct(ROUNDER, fractions, MOST_SHARE);
  return v128.shuffle<i16>(bits, bits, 0, 0, 2, 2, 4, 4, 6, 6);
}

function between(from: v128, to: v128, shares: v128): v128 {
  return i16x8.add(from, i16x8.q15mulr_sat_s(i16x8.sub(to, from), shares));
}

function pairsAt(first: i32, second: i32): v128 {
  return v128.load64_lane(second, v128.load64_zero(first), 1);
}

function amongFour(addresses: v128, stride: i32, across: v128, down: v128): v128 {
  const a = i32x4.extract_lane(addresses, 0);
  const b = i32x4.extract_lane(addresses, 1);
  const c = i32x4.extract_lane(addresses, 2);
  const d = i32x4.extract_lane(addresses, 3);
  const upperFirst = pairsAt(a, b);
  const upperLast = pairsAt(c, d);
  const lowerFirst = pairsAt(a + stride, b + stride);
  const lowerLast = pairsAt(c + stride, d + stride);
  const upperLeft = v128.shuffle<i32>(upperFirst, upperLast, 0, 2, 4, 6);
  const upperRight = v128.shuffle<i32>(upperFirst, upperLast, 1, 3, 5, 7);
  const lowerLeft = v128.shuffle<i32>(lowerFirst, lowerLast, 0, 2, 4, 6);
  const lowerRight = v128.shuffle<i32>(lowerFirst, lowerLast, 1, 3, 5, 7);
  return joined(
    between(
      between(even(upperLeft), even(upperRight), across),
      between(even(lowerLeft), even(lowerRight), across),
      down,
    ),
    between(between(odd(upperLeft), odd(upperRight), across), between(odd(lowerLeft), odd(lowerRight), across), down),
  );
}
