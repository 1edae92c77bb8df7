import {
  COLORS,
  FLAGS,
  FOGGY,
  LAYER_BYTES,
  LAYER_COMPONENTS,
  LAYER_COORDINATES,
  LAYER_COUNT,
  LAYER_MATRIX,
  LAYERS,
  LIT,
  ONE_COLOR,
  POSITIONS,
  SCREEN_ORIGIN,
  SCREEN_SCALE,
  TO_CLIP,
  TO_EYE,
  VERTEX_BYTES,
  VERTICES,
} from "../layout";
import { ONE } from "./constants";
import { lit } from "./lighting";
import { CLIP_PLACE, DISTANCE_LANE, NOT_A_PLACE, OUTSIDE, SCREEN_PLACE, SIDE, UNSHADED, VARYING } from "./records";
import { clamped, plusProduct, rounded, transformed } from "./vectors";

export function vertexAt(job: i32, index: i32): i32 {
  return load<i32>(job, VERTICES) + index * VERTEX_BYTES;
}

/** Works out where each vertex is. The rest waits for `shadeVertex`, since half of them are only on culled triangles. */
export function placeVertices(job: i32, first: i32, last: i32): void {
  let position = load<i32>(job, POSITIONS) + 12 * first;
  const end = vertexAt(job, last + 1);
  for (let vertex = vertexAt(job, first); vertex !== end; vertex += VERTEX_BYTES, position += 12) {
    const place = inline.always(transformed(job + TO_CLIP, position));
    const w = v128.shuffle<f32>(place, place, 3, 3, 3, 3);
    const below = i32x4.bitmask(f32x4.lt(place, f32x4.neg(w))) & 7;
    const above = i32x4.bitmask(f32x4.gt(place, w)) & 7;
    const isPlace = i32x4.all_true(f32x4.lt(f32x4.abs(place), f32x4.splat(1e30)));
    v128.store(vertex, place, CLIP_PLACE);
    store<i32>(vertex, below | (above << 3) | (isPlace ? 0 : NOT_A_PLACE), OUTSIDE);
    store<i32>(vertex, UNSHADED, SIDE);
    inline.always(project(job, vertex));
  }
}

/** The result is always in the viewport, whatever the vertex holds. */
export function project(job: i32, vertex: i32): void {
  const place = v128.load(vertex, CLIP_PLACE);
  const inverse = f32x4.div(ONE, v128.load32_splat(vertex, CLIP_PLACE + 12));
  const normalised = clamped(f32x4.mul(place, inverse), f32x4.neg(ONE), ONE);
  const screen = plusProduct(v128.load(job, SCREEN_ORIGIN), normalised, v128.load(job, SCREEN_SCALE));
  const snapped = v128.shuffle<f32>(rounded(screen), screen, 0, 1, 6, 7);
  v128.store(vertex, v128.shuffle<f32>(snapped, inverse, 0, 1, 2, 7), SCREEN_PLACE);
}

/** `side` is 1 for the back of a triangle that is lit on both. */
export function shadeVertex(job: i32, index: i32, side: i32): void {
  const vertex = vertexAt(job, index);
  const flags = load<i32>(job, FLAGS);
  const position = load<i32>(job, POSITIONS) + 12 * index;
  const packed = v128.load32_zero(flags & ONE_COLOR ? job + COLORS : load<i32>(job, COLORS) + 4 * index);
  const color = f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(packed)));
  store<i32>(vertex, side, SIDE);
  v128.store(vertex, flags & LIT ? lit(job, index, side, color) : color, VARYING);
  for (let layer = 0; layer < load<i32>(job, LAYER_COUNT); layer++) {
    v128.store(
      vertex + 16 * layer,
      inline.always(coordinatesOf(job + LAYERS + layer * LAYER_BYTES, index)),
      VARYING + 16,
    );
  }
  if (flags & FOGGY) {
    const z = f32x4.extract_lane(inline.always(transformed(job + TO_EYE, position)), 2);
    store<f32>(vertex, -z, VARYING + 16 + 4 * DISTANCE_LANE);
  }
}

function coordinatesOf(layer: i32, index: i32): v128 {
  const components = load<i32>(layer, LAYER_COMPONENTS);
  const given = load<i32>(layer, LAYER_COORDINATES) + 4 * components * index;
  let sum = plusProduct(v128.load(layer, LAYER_MATRIX + 48), v128.load(layer, LAYER_MATRIX), v128.load32_splat(given));
  sum = plusProduct(sum, v128.load(layer, LAYER_MATRIX + 16), v128.load32_splat(given, 4));
  if (components === 3) sum = plusProduct(sum, v128.load(layer, LAYER_MATRIX + 32), v128.load32_splat(given, 8));
  return f32x4.div(sum, v128.shuffle<f32>(sum, sum, 3, 3, 3, 3));
}
