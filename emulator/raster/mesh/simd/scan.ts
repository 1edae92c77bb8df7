// Finds the pixels whose centres a triangle covers, tests their depth, and queues those that pass.

import {
  BATCH_BYTES,
  BOTTOM,
  COVERED,
  DEPTH,
  FLAGS,
  IDLE_ROW,
  LEAST_ALPHA,
  LEFT,
  OWNERS,
  PACKINGS,
  PLACES,
  RIGHT,
  STRIDE,
  TESTS_DEPTH,
  TOP,
  TRIANGLE_BYTES,
  TRIANGLES,
  WAITING,
  WRITES_DEPTH,
} from "../layout";
import { HALF, INT_ONE, LANES } from "./constants";
import { setPlanes, setValues } from "./planes";
import { ACROSS, AT_CORNER, BOX, DOWN, SCREEN_PLACE } from "./records";
import { shadeQueue } from "./shade";
import { clamped, plusProduct, rounded } from "./vectors";

/** In a box wider than this, it pays to work out where each row of the triangle starts and ends. */
const NARROW = 16;

function xOf(vertex: i32): i32 {
  return load<i32>(vertex, SCREEN_PLACE);
}

function yOf(vertex: i32): i32 {
  return load<i32>(vertex, SCREEN_PLACE + 4);
}

/** Twice the area, which is positive if the corners go clockwise. */
export function areaOf(a: i32, b: i32, c: i32): i64 {
  return inline.always(sideOf(a, b, xOf(c), yOf(c)));
}

function sideOf(from: i32, to: i32, x: i32, y: i32): i64 {
  return <i64>(xOf(to) - xOf(from)) * (y - yOf(from)) - <i64>(yOf(to) - yOf(from)) * (x - xOf(from));
}

/** A centre that lies on an edge belongs to the triangle to the right of it, or below it. Negative means outside. */
function edgeOf(side: i64, from: i32, to: i32): i32 {
  const rise = yOf(from) - yOf(to);
  const isOwn = <i32>(rise > 0) | (<i32>(rise === 0) & <i32>(xOf(to) > xOf(from)));
  return <i32>((side + isOwn - 1) >> 8);
}

export function scanTriangle(job: i32, a: i32, second: i32, third: i32, flatColor: i32): void {
  const area = inline.always(areaOf(a, second, third));
  const b = select(second, third, area > 0);
  const c = select(third, second, area > 0);
  const least = i32x4.min_s(
    i32x4.min_s(v128.load(a, SCREEN_PLACE), v128.load(b, SCREEN_PLACE)),
    v128.load(c, SCREEN_PLACE),
  );
  const most = i32x4.max_s(
    i32x4.max_s(v128.load(a, SCREEN_PLACE), v128.load(b, SCREEN_PLACE)),
    v128.load(c, SCREEN_PLACE),
  );
  const left = max((i32x4.extract_lane(least, 0) + 127) >> 8, load<i32>(job, LEFT));
  const top = max((i32x4.extract_lane(least, 1) + 127) >> 8, load<i32>(job, TOP));
  const width = min((i32x4.extract_lane(most, 0) + 128) >> 8, load<i32>(job, RIGHT)) - left;
  const height = min((i32x4.extract_lane(most, 1) + 128) >> 8, load<i32>(job, BOTTOM)) - top;
  if (<i32>(area === 0) | <i32>(width <= 0) | <i32>(height <= 0)) return;

  // Each lane is for the edge opposite one corner.
  const x = 256 * left + 128;
  const y = 256 * top + 128;
  const sideA = inline.always(sideOf(b, c, x, y));
  const sideB = inline.always(sideOf(c, a, x, y));
  const sideC = inline.always(sideOf(a, b, x, y));
  const edges = i32x4(
    inline.always(edgeOf(sideA, b, c)),
    inline.always(edgeOf(sideB, c, a)),
    inline.always(edgeOf(sideC, a, b)),
    width - 1,
  );
  const across = i32x4(yOf(b) - yOf(c), yOf(c) - yOf(a), yOf(a) - yOf(b), -1);
  const down = i32x4(xOf(c) - xOf(b), xOf(a) - xOf(c), xOf(b) - xOf(a), 0);

  const triangle = job + TRIANGLES + TRIANGLE_BYTES * (load<i32>(job, WAITING) >> 4);
  const scale: f32 = 1 / abs(<f32>area);
  const start = f32x4.mul(f32x4(0, <f32>sideB, <f32>sideC, 0), f32x4.splat(scale));
  const step = f32x4.splat(256 * scale);
  inline.always(
    setPlanes(
      job,
      triangle,
      a,
      b,
      c,
      start,
      f32x4.mul(f32x4.convert_i32x4_s(across), step),
      f32x4.mul(f32x4.convert_i32x4_s(down), step),
    ),
  );
  inline.always(setValues(job, triangle, a, b, c, flatColor));
  store<i32>(triangle, 4 * (top * load<i32>(job, STRIDE) + left), BOX);
  store<i64>(job, load<i64>(job, COVERED) + min<i64>(abs(area) >> 17, width * height), COVERED);

  let row = scanRows(job, triangle, 0, width, height, edges, across, down);
  if (load<i32>(job, WAITING) < BATCH_BYTES) return;
  shadeQueue(job);
  while (row < height) {
    row = scanRows(
      job,
      triangle,
      row,
      width,
      height,
      i32x4.add(edges, i32x4.mul(down, i32x4.splat(row))),
      across,
      down,
    );
    shadeQueue(job);
  }
}

/** Stops early if the queue fills. Returns the row to go on from. */
function scanRows(
  job: i32,
  triangle: i32,
  row: i32,
  width: i32,
  height: i32,
  edges: v128,
  across: v128,
  down: v128,
): i32 {
  const flags = load<i32>(job, FLAGS);
  const hasDepths = flags & (TESTS_DEPTH | WRITES_DEPTH);
  const stride = hasDepths ? 4 * load<i32>(job, STRIDE) : 0;
  const corner = hasDepths ? load<i32>(job, DEPTH) + load<i32>(triangle, BOX) : job + IDLE_ROW;
  const tests = i32x4.splat(flags & TESTS_DEPTH ? -1 : 0);
  // A pixel that may yet fail the alpha test has its depth written later.
  const spares = i32x4.splat(flags & WRITES_DEPTH && load<i32>(job, LEAST_ALPHA) <= 0 ? 0 : -1);
  const stepA = v128.shuffle<i32>(across, across, 0, 0, 0, 0);
  const stepB = v128.shuffle<i32>(across, across, 1, 1, 1, 1);
  const stepC = v128.shuffle<i32>(across, across, 2, 2, 2, 2);
  const start = job + load<i32>(job, WAITING);
  let to = start;

  for (; row < height && to < job + BATCH_BYTES; row++, edges = i32x4.add(edges, down)) {
    let from = 0;
    let end = width;
    if (width > NARROW) {
      const span = spanOf(edges, across, width);
      from = max(0, i32x4.extract_lane(span, 0));
      end = min(width, 1 - i32x4.extract_lane(span, 1));
    }
    let columns = i32x4.add(i32x4.splat(from), LANES);
    let edgeA = i32x4.add(v128.shuffle<i32>(edges, edges, 0, 0, 0, 0), i32x4.mul(stepA, columns));
    let edgeB = i32x4.add(v128.shuffle<i32>(edges, edges, 1, 1, 1, 1), i32x4.mul(stepB, columns));
    let edgeC = i32x4.add(v128.shuffle<i32>(edges, edges, 2, 2, 2, 2), i32x4.mul(stepC, columns));
    const rowDepth = f32x4.splat(load<f32>(triangle, AT_CORNER + 12) + load<f32>(triangle, DOWN + 12) * <f32>row);
    const rowEnd = corner + row * stride + 4 * end;
    for (let at = rowEnd - 4 * (end - from); at < rowEnd; at += 16) {
      const beyond = i32x4.sub(v128.shuffle<i32>(edges, edges, 3, 3, 3, 3), columns);
      const outside = i32x4.shr_s(v128.or(v128.or(edgeA, edgeB), v128.or(edgeC, beyond)), 31);
      const depths = plusProduct(rowDepth, v128.load32_splat(triangle, ACROSS + 12), f32x4.convert_i32x4_s(columns));
      const old = v128.load(at);
      const fails = v128.or(outside, v128.andnot(tests, f32x4.le(depths, old)));
      v128.store(at, v128.bitselect(old, depths, v128.or(fails, spares)));
      const mask = i32x4.bitmask(fails);
      const places = v128.or(columns, i32x4.splat(row << 16));
      v128.store(to, i8x16.swizzle(places, v128.load(job + 16 * mask, PACKINGS)), PLACES);
      to += 16 - 4 * popcnt(mask);
      edgeA = i32x4.add(edgeA, i32x4.shl(stepA, 2));
      edgeB = i32x4.add(edgeB, i32x4.shl(stepB, 2));
      edgeC = i32x4.add(edgeC, i32x4.shl(stepC, 2));
      columns = i32x4.add(columns, i32x4.shl(INT_ONE, 2));
    }
  }

  // The last pixel is repeated to fill its vector, so that no vector mixes two triangles.
  v128.store(to, v128.load32_splat(to, PLACES - 4), PLACES);
  for (let vector = start; vector < to; vector += 16) store<i32>(vector, triangle, OWNERS);
  store<i32>(job, (to - job + 15) & ~15, WAITING);
  return row;
}

/** A row's first column, and minus its last, each with a pixel to spare for rounding. */
function spanOf(edges: v128, across: v128, width: i32): v128 {
  const zero = i32x4.splat(0);
  const limit = f32x4.splat(<f32>width);
  const exact = f32x4.div(f32x4.convert_i32x4_s(edges), f32x4.convert_i32x4_s(across));
  const crossings = clamped(exact, f32x4.neg(limit), limit);
  const starts = v128.and(f32x4.neg(crossings), i32x4.gt_s(across, zero));
  // Negated, so that both are found as a maximum.
  const ends = v128.bitselect(crossings, f32x4.neg(limit), i32x4.lt_s(across, zero));
  const pairs = f32x4.pmax(v128.shuffle<f32>(starts, ends, 0, 4, 1, 5), v128.shuffle<f32>(starts, ends, 2, 6, 3, 7));
  return rounded(f32x4.sub(f32x4.pmax(pairs, v128.shuffle<f32>(pairs, pairs, 2, 3, 0, 1)), HALF));
}
