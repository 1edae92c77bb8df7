import { COVERED, CULLS_BACK, CULLS_FRONT, FLAGS, FLAT, FRONT_IS_CLOCKWISE, TWO_SIDED, WAITING } from "../layout";
import { drawClipped } from "./clipping";
import { setConstants } from "./constants";
import { CLIP_PLACE, NOT_A_PLACE, OUTSIDE, SIDE, VARYING } from "./records";
import { areaOf, scanTriangle } from "./scan";
import { shadeQueue } from "./shade";
import { placeVertices, shadeVertex, vertexAt } from "./vertices";

export function rangeOf(list: i32, end: i32): i32 {
  // The last vector is filled out with a vertex that changes nothing.
  let lowest = v128.load16_splat(list);
  let highest = lowest;
  v128.store(end, lowest);
  for (; list < end; list += 16) {
    lowest = i16x8.min_u(lowest, v128.load(list));
    highest = i16x8.max_u(highest, v128.load(list));
  }
  for (let bytes: i8 = 8; bytes > 1; bytes >>= 1) {
    const partners = v128.xor(i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), i8x16.splat(bytes));
    lowest = i16x8.min_u(lowest, i8x16.swizzle(lowest, partners));
    highest = i16x8.max_u(highest, i8x16.swizzle(highest, partners));
  }
  return ((<i32>i16x8.extract_lane_u(highest, 0)) << 16) | <i32>i16x8.extract_lane_u(lowest, 0);
}

export function draw(job: i32, first: i32, last: i32, list: i32, end: i32): f64 {
  const flags = load<i32>(job, FLAGS);
  setConstants();
  store<i64>(job, 0, COVERED);
  store<i32>(job, 0, WAITING);
  placeVertices(job, first, last);
  for (; list < end; list += 6) {
    const a = vertexAt(job, load<u16>(list));
    const b = vertexAt(job, load<u16>(list, 2));
    const c = vertexAt(job, load<u16>(list, 4));
    const someOutside = load<i32>(a, OUTSIDE) | load<i32>(b, OUTSIDE) | load<i32>(c, OUTSIDE);
    const allOutside = load<i32>(a, OUTSIDE) & load<i32>(b, OUTSIDE) & load<i32>(c, OUTSIDE);
    if (allOutside | (someOutside & NOT_A_PLACE)) continue;

    const isClockwise = someOutside ? turnOf(a, b, c) < 0 : inline.always(areaOf(a, b, c)) > 0;
    const isFront = isClockwise === ((flags & FRONT_IS_CLOCKWISE) !== 0);
    if (flags & (isFront ? CULLS_FRONT : CULLS_BACK)) continue;
    const side = !isFront && flags & TWO_SIDED ? 1 : 0;
    if (load<i32>(a, SIDE) !== side) shadeVertex(job, load<u16>(list), side);
    if (load<i32>(b, SIDE) !== side) shadeVertex(job, load<u16>(list, 2), side);
    if (load<i32>(c, SIDE) !== side) shadeVertex(job, load<u16>(list, 4), side);

    const flatColor = flags & FLAT ? c + VARYING : 0;
    if (someOutside) drawClipped(job, a, b, c, someOutside, flatColor);
    else scanTriangle(job, a, b, c, flatColor);
  }
  shadeQueue(job);
  return <f64>load<i64>(job, COVERED);
}

/** Positive if the eye sees the corners go anticlockwise, even where some are behind it. */
function turnOf(a: i32, b: i32, c: i32): f64 {
  return wOf(a) * cross(b, c) + wOf(b) * cross(c, a) + wOf(c) * cross(a, b);
}

function wOf(vertex: i32): f64 {
  return load<f32>(vertex, CLIP_PLACE + 12);
}

function cross(a: i32, b: i32): f64 {
  return (
    <f64>load<f32>(a, CLIP_PLACE) * load<f32>(b, CLIP_PLACE + 4) -
    <f64>load<f32>(a, CLIP_PLACE + 4) * load<f32>(b, CLIP_PLACE)
  );
}
