// Fills in a triangle's record, from which its pixels are later shaded.

import {
  FLAGS,
  LAYER_BYTES,
  LAYER_COUNT,
  LAYER_HEIGHT,
  LAYER_WIDTH,
  LAYERS,
  MEASURES_TEXELS,
  OFFSET_DEPTH,
  OFFSET_FACTOR,
} from "../layout";
import { ACROSS, AT_CORNER, DOWN, SCREEN_PLACE, VALUE_BYTES, VALUES, VARYING } from "./records";
import { plusProduct } from "./vectors";

/** Each vector holds the three corners' weights on the screen: at the box's first pixel, and their steps. */
export function setPlanes(
  job: i32,
  triangle: i32,
  a: i32,
  b: i32,
  c: i32,
  start: v128,
  across: v128,
  down: v128,
): void {
  // Each corner's part in the four lanes, less the first corner's, since the weights add up to 1.
  const placeA = v128.load(a, SCREEN_PLACE);
  const placeB = v128.load(b, SCREEN_PLACE);
  const placeC = v128.load(c, SCREEN_PLACE);
  const first = v128.shuffle<f32>(placeA, f32x4.splat(0), 3, 4, 4, 2);
  const second = f32x4.sub(v128.shuffle<f32>(placeB, f32x4.splat(0), 3, 3, 4, 2), first);
  const third = f32x4.sub(v128.shuffle<f32>(placeC, f32x4.splat(0), 3, 4, 3, 2), first);
  const stepAcross = inline.always(weighed(second, third, across));
  const stepDown = inline.always(weighed(second, third, down));
  const slope = f32x4.extract_lane(f32x4.pmax(f32x4.abs(stepAcross), f32x4.abs(stepDown)), 3);
  const offset = f32x4.replace_lane(
    f32x4.splat(0),
    3,
    slope * load<f32>(job, OFFSET_FACTOR) + load<f32>(job, OFFSET_DEPTH),
  );
  v128.store(triangle, f32x4.add(f32x4.add(first, inline.always(weighed(second, third, start))), offset), AT_CORNER);
  v128.store(triangle, stepAcross, ACROSS);
  v128.store(triangle, stepDown, DOWN);
}

function weighed(second: v128, third: v128, weights: v128): v128 {
  const part = f32x4.mul(second, v128.shuffle<f32>(weights, weights, 1, 1, 1, 1));
  return plusProduct(part, third, v128.shuffle<f32>(weights, weights, 2, 2, 2, 2));
}

/** `flatColor` is the address of the whole triangle's colour, or 0. */
export function setValues(job: i32, triangle: i32, a: i32, b: i32, c: i32, flatColor: i32): void {
  const layers = load<i32>(job, LAYER_COUNT);
  if (flatColor) inline.always(setValue(triangle, flatColor, flatColor, flatColor));
  else inline.always(setValue(triangle, a + VARYING, b + VARYING, c + VARYING));
  inline.always(setValue(triangle + VALUE_BYTES, a + VARYING + 16, b + VARYING + 16, c + VARYING + 16));
  if (layers > 1)
    inline.always(setValue(triangle + 2 * VALUE_BYTES, a + VARYING + 32, b + VARYING + 32, c + VARYING + 32));
  if (!(load<i32>(job, FLAGS) & MEASURES_TEXELS)) return;
  const inverses = f32x4(
    load<f32>(a, SCREEN_PLACE + 12),
    load<f32>(b, SCREEN_PLACE + 12),
    load<f32>(c, SCREEN_PLACE + 12),
    1,
  );
  for (let layer = 0; layer < layers; layer++) {
    measureTexels(
      triangle,
      triangle + VALUES + VALUE_BYTES * (layer + 1),
      job + LAYERS + layer * LAYER_BYTES,
      inverses,
    );
  }
}

function setValue(to: i32, a: i32, b: i32, c: i32): void {
  const first = v128.load(a);
  v128.store(to, first, VALUES);
  v128.store(to, f32x4.sub(v128.load(b), first), VALUES + 16);
  v128.store(to, f32x4.sub(v128.load(c), first), VALUES + 32);
}

/**
 * Puts in a layer's third lane the square root of how many texels a pixel spans at each corner. The span grows about as
 * the square of the distance, so its root can be interpolated like any coordinate.
 */
function measureTexels(triangle: i32, values: i32, layer: i32, inverses: v128): void {
  const spans = f32x4.pmax(
    inline.always(squaredStep(triangle + ACROSS, values, layer)),
    inline.always(squaredStep(triangle + DOWN, values, layer)),
  );
  const roots = f32x4.sqrt(f32x4.div(f32x4.sqrt(spans), inverses));
  const rises = f32x4.sub(roots, v128.shuffle<f32>(roots, roots, 0, 0, 0, 0));
  v128.store32_lane(values, roots, 0, 8);
  v128.store32_lane(values, rises, 1, 24);
  v128.store32_lane(values, rises, 2, 40);
}

/** At each corner, but for its w. */
function squaredStep(step: i32, values: i32, layer: i32): v128 {
  const s = f32x4.mul(inline.always(stepOf(step, values)), v128.load32_splat(layer, LAYER_WIDTH));
  const t = f32x4.mul(inline.always(stepOf(step, values + 4)), v128.load32_splat(layer, LAYER_HEIGHT));
  return plusProduct(f32x4.mul(s, s), t, t);
}

function stepOf(step: i32, value: i32): v128 {
  const second = load<f32>(value, 16);
  const third = load<f32>(value, 32);
  const atFirst = f32x4.splat(second * load<f32>(step, 4) + third * load<f32>(step, 8));
  return f32x4.sub(atFirst, f32x4.mul(f32x4(0, second, third, 0), v128.load32_splat(step)));
}
