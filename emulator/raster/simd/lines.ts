import { early } from "./early";
import { fill, fillRun } from "./fills";

// The pen of the call that is under way. Coordinates take 64 bits, since two ints can be 2 ** 32 apart.
let surface = 0;
let stride = 0;
let left: i64 = 0;
let top: i64 = 0;
let right: i64 = 0;
let bottom: i64 = 0;
let color = 0;

function takePen(address: i32, width: i32, x: i32, y: i32, endX: i32, endY: i32, argb: i32): void {
  surface = address;
  stride = width;
  left = x;
  top = y;
  right = endX;
  bottom = endY;
  color = argb;
}

function addressOf(x: i64, y: i64): i32 {
  return surface + 4 * (i32(y) * stride + i32(x));
}

/** The pixels of the clip from one corner to the other. Returns how many there are. */
function fillBetween(x1: i64, y1: i64, x2: i64, y2: i64): i32 {
  const x = max(min(x1, x2), left);
  const y = max(min(y1, y2), top);
  const columns = min(max(x1, x2) + 1, right) - x;
  const rows = min(max(y1, y2) + 1, bottom) - y;
  if (columns <= 0 || rows <= 0) return 0;
  fill(addressOf(x, y), stride, i32(columns), i32(rows), color);
  return i32(columns * rows);
}

/** Enough that no rounding shows on the longest slanting line that a surface holds. */
const FRACTION_BITS: i64 = 48;

/** It errs upwards, so that a whole number is never missed. */
function fraction(above: i64, below: i64): i64 {
  return i64((f64(above) / f64(below)) * f64(i64(1) << FRACTION_BITS)) + 1;
}

/** A line on which no pixel needs a test. In fixed point, no step has to wait for the error of the one before. */
function traceWhole(at: i32, along: i32, aside: i32, run: i64, rise: i64): void {
  const ink = color;
  const slope = early(inline.always(fraction(rise, run)));
  let climbed = inline.always(fraction(run >> 1, run));
  // Two pixels a turn, and then the last, which may be a repeat.
  const last = at + i32(run) * along + i32(rise) * aside;
  for (const end = at + (i32(run + 1) & ~1) * along; at !== end; at += 2 * along, climbed += 2 * slope) {
    store<i32>(at + i32(climbed >> FRACTION_BITS) * aside, ink);
    store<i32>(at + along + i32((climbed + slope) >> FRACTION_BITS) * aside, ink);
  }
  store<i32>(last, ink);
}

/**
 * Bresenham's line, entered at the clip's edge. `u` is the axis along which the line is longer, and `v` the other.
 * Returns how many steps it took.
 */
function trace(x1: i64, y1: i64, x2: i64, y2: i64, gapMask: i32): i32 {
  const dx = abs(x2 - x1);
  const dy = abs(y2 - y1);
  if (gapMask === 0 && (dx === 0 || dy === 0)) return fillBetween(x1, y1, x2, y2);
  const steep = dy > dx;
  if (steep ? y1 > y2 : x1 > x2) return trace(x2, y2, x1, y1, gapMask);

  const run = steep ? dy : dx;
  const rise = steep ? dx : dy;
  const vStep = (steep ? x2 > x1 : y2 > y1) ? 1 : -1;
  const uStride = early(steep ? 4 * stride : 4);
  const vStride = steep ? 4 : 4 * stride;
  if (gapMask === 0 && min(x1, x2) >= left && max(x1, x2) < right && min(y1, y2) >= top && max(y1, y2) < bottom) {
    traceWhole(addressOf(x1, y1), uStride, early(vStep * vStride), run, rise);
    return i32(run) + 1;
  }

  const u1 = steep ? y1 : x1;
  const v1 = steep ? x1 : y1;
  const first = max(u1, steep ? top : left);
  const end = min(u1 + run + 1, steep ? bottom : right);
  if (first >= end) return 0;
  const vLeast = early(steep ? left : top);
  const vEnd = early(steep ? right : bottom);
  const climbed = u64((first - u1) * rise + (run >> 1));
  let error = i64(climbed % u64(max(run, 1)));
  let v = v1 + i64(vStep) * i64(climbed / u64(max(run, 1)));
  for (let u = first; u < end; u++) {
    if (v >= vLeast && v < vEnd && (i32(u + v1) & gapMask) === 0) {
      store<i32>(surface + i32(u) * uStride + i32(v) * vStride, color);
    }
    error += rise;
    if (error >= run) {
      error -= run;
      v += vStep;
    }
  }
  return i32(end - first);
}

export function line(
  address: i32,
  width: i32,
  x: i32,
  y: i32,
  endX: i32,
  endY: i32,
  argb: i32,
  x1: i32,
  y1: i32,
  x2: i32,
  y2: i32,
  dotted: i32,
): i32 {
  inline.always(takePen(address, width, x, y, endX, endY, argb));
  return trace(x1, y1, x2, y2, dotted);
}

/** One `max` of two such pairs finds both ends of a span. */
function bothSigns(value: f64): v128 {
  return f64x2(-value, value);
}

function slopeOf(x1: i32, y1: i32, x2: i32, y2: i32): v128 {
  return bothSigns((f64(x2) - f64(x1)) / (f64(y2) - f64(y1)));
}

/** Adding this to a whole number leaves it in the low 32 bits. */
const TO_INT: f64 = 6755399441055744;

export function triangle(
  address: i32,
  width: i32,
  x: i32,
  y: i32,
  endX: i32,
  endY: i32,
  argb: i32,
  x1: i32,
  y1: i32,
  x2: i32,
  y2: i32,
  x3: i32,
  y3: i32,
  list: i32,
): i32 {
  inline.always(takePen(address, width, x, y, endX, endY, argb));
  const colors = early(i32x4.splat(argb));
  const clip = early(f64x2(-f64(x), f64(endX - 1)));
  const toInt = early(f64x2.splat(TO_INT));
  const longY = early(f64x2.splat(y1));
  const longStart = bothSigns(x1);
  const longSlope = early(inline.always(slopeOf(x1, y1, x3, y3)));
  let shortStart = longStart;
  let shortSlope = slopeOf(x1, y1, x2, y2);
  let shortY = longY;
  let turn = y2;
  for (let row = max(y1, y), end = min(y3, endY); row < end; row++) {
    if (row >= turn) {
      shortStart = bothSigns(x2);
      shortSlope = inline.always(slopeOf(x2, y2, x3, y3));
      shortY = f64x2.splat(y2);
      turn = end;
    }
    const rows = f64x2.splat(row);
    const long = f64x2.add(longStart, f64x2.mul(f64x2.sub(rows, longY), longSlope));
    const short = f64x2.add(shortStart, f64x2.mul(f64x2.sub(rows, shortY), shortSlope));
    const ends = f64x2.add(f64x2.floor(f64x2.pmin(f64x2.pmax(long, short), clip)), toInt);
    const first = -i32x4.extract_lane(ends, 0);
    const last = i32x4.extract_lane(ends, 2);
    if (first > last) continue;
    inline.always(fillRun(address + 4 * (row * width + first), 4 * (last - first + 1), colors));
    store<i32>(list, last - first + 1);
    list += 4;
  }
  store<i32>(list, trace(x1, y1, x2, y2, 0));
  store<i32>(list, trace(x2, y2, x3, y3, 0), 4);
  store<i32>(list, trace(x1, y1, x3, y3, 0), 8);
  return list + 12;
}
