// Colours the queued pixels. Each loop takes four at a time, at the same offset in each of the queue's arrays.

import {
  ADD,
  FLAGS,
  FOG_BIAS,
  FOG_COLOR,
  FOG_IS_EXPONENTIAL,
  FOG_SCALE,
  FOGGY,
  LAYER_BYTES,
  LAYER_CHANNELS,
  LAYER_COLOR,
  LAYER_COMBINE,
  LAYER_COUNT,
  LAYERS,
  MODULATE,
  OFFSETS,
  OVER,
  OWNERS,
  REPLACE,
  SECOND_WEIGHTS,
  SHADES,
  STRIDE,
  TEXELS,
  THIRD_WEIGHTS,
  WAITING,
} from "../layout";
import { alphas, mixed, modulated } from "./channels";
import { INTERLEAVING, ONE } from "./constants";
import { columnsAt, planeAt, rowsAt, valueAt } from "./interpolation";
import { writePixels } from "./output";
import { BOX, DISTANCE_LANE, VALUE_BYTES } from "./records";
import { sample } from "./sample";
import { fraction, plusProduct, rounded, twoToThe } from "./vectors";

export function shadeQueue(job: i32): void {
  const end = job + load<i32>(job, WAITING);
  store<i32>(job, 0, WAITING);
  weigh(job, end);
  interpolateColors(job, end);
  for (let index = 0; index < load<i32>(job, LAYER_COUNT); index++) {
    const layer = job + LAYERS + index * LAYER_BYTES;
    sample(job, end, layer, VALUE_BYTES * (index + 1));
    combine(job, end, layer);
  }
  if (load<i32>(job, FLAGS) & FOGGY) addFog(job, end);
  writePixels(job, end);
}

function weigh(job: i32, end: i32): void {
  const stride = v128.load32_splat(job, STRIDE);
  for (let at = job; at < end; at += 16) {
    const triangle = load<i32>(at, OWNERS);
    const columns = columnsAt(at);
    const rows = rowsAt(at);
    const offsets = i32x4.shl(i32x4.add(i32x4.mul(rows, stride), columns), 2);
    v128.store(at, i32x4.add(offsets, v128.load32_splat(triangle, BOX)), OFFSETS);
    const x = f32x4.convert_i32x4_s(columns);
    const y = f32x4.convert_i32x4_s(rows);
    const w = f32x4.div(ONE, inline.always(planeAt(triangle, x, y)));
    v128.store(at, fraction(f32x4.mul(inline.always(planeAt(triangle + 4, x, y)), w)), SECOND_WEIGHTS);
    v128.store(at, fraction(f32x4.mul(inline.always(planeAt(triangle + 8, x, y)), w)), THIRD_WEIGHTS);
  }
}

function interpolateColors(job: i32, end: i32): void {
  for (let at = job; at < end; at += 16) {
    const triangle = load<i32>(at, OWNERS);
    const blues = rounded(inline.always(valueAt(at, triangle)));
    const greens = rounded(inline.always(valueAt(at, triangle + 4)));
    const reds = rounded(inline.always(valueAt(at, triangle + 8)));
    const opacities = rounded(inline.always(valueAt(at, triangle + 12)));
    const bytes = i8x16.narrow_i16x8_u(i16x8.narrow_i32x4_s(blues, greens), i16x8.narrow_i32x4_s(reds, opacities));
    v128.store(at, i8x16.swizzle(bytes, INTERLEAVING), SHADES);
  }
}

function combine(job: i32, end: i32, layer: i32): void {
  const way = load<i32>(layer, LAYER_COMBINE);
  const channels = v128.load32_splat(layer, LAYER_CHANNELS);
  for (let at = job; at < end; at += 16) {
    const shades = v128.load(at, SHADES);
    const texels = v128.load(at, TEXELS);
    let result = inline.always(modulated(shades, texels));
    if (way === REPLACE) result = texels;
    else if (way === OVER) result = mixed(shades, texels, alphas(texels));
    else if (way !== MODULATE) {
      const colors =
        way === ADD ? i8x16.add_sat_u(shades, texels) : mixed(shades, v128.load32_splat(layer, LAYER_COLOR), texels);
      result = v128.bitselect(colors, result, i32x4.splat(0xffffff));
    }
    v128.store(at, v128.bitselect(result, shades, channels), SHADES);
  }
}

function addFog(job: i32, end: i32): void {
  const isExponential = load<i32>(job, FLAGS) & FOG_IS_EXPONENTIAL;
  for (let at = job; at < end; at += 16) {
    const distances = f32x4.abs(inline.always(valueAt(at, load<i32>(at, OWNERS) + VALUE_BYTES + 4 * DISTANCE_LANE)));
    const line = plusProduct(v128.load32_splat(job, FOG_BIAS), distances, v128.load32_splat(job, FOG_SCALE));
    const left = rounded(f32x4.mul(fraction(isExponential ? inline.always(twoToThe(line)) : line), f32x4.splat(255)));
    const shares = v128.or(i32x4.mul(left, i32x4.splat(0x010101)), i32x4.splat(0xff000000));
    v128.store(at, inline.always(mixed(v128.load32_splat(job, FOG_COLOR), v128.load(at, SHADES), shares)), SHADES);
  }
}
