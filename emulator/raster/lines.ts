import { charge } from "../kernel/work.ts";
import type { Pen } from "./Pen.ts";
import { fillRect, fillSpan } from "./rectangles.ts";

/** Draws both ends, and the same pixels whichever end comes first. */
export function drawLine(pen: Pen, x1: number, y1: number, x2: number, y2: number): void {
  traceLine(pen, x1, y1, x2, y2, pen.dotted);
}

/** Covers one pixel more each way than `fillRect`. */
export function drawRect(pen: Pen, x: number, y: number, width: number, height: number): void {
  if (width < 0 || height < 0) return;
  drawLine(pen, x, y, x + width, y);
  drawLine(pen, x, y + height, x + width, y + height);
  drawLine(pen, x, y, x, y + height);
  drawLine(pen, x + width, y, x + width, y + height);
}

/** Fills the inside, and the three lines that `drawLine` would draw between the corners. */
export function fillTriangle(pen: Pen, x1: number, y1: number, x2: number, y2: number, x3: number, y3: number): void {
  if (y1 > y2) fillTriangle(pen, x2, y2, x1, y1, x3, y3);
  else if (y2 > y3) fillTriangle(pen, x1, y1, x3, y3, x2, y2);
  else {
    const longSlope = (x3 - x1) / (y3 - y1);
    const upperSlope = (x2 - x1) / (y2 - y1);
    const lowerSlope = (x3 - x2) / (y3 - y2);
    const end = Math.min(y3, pen.bottom);
    for (let y = Math.max(y1, pen.top); y < end; y++) {
      const long = x1 + (y - y1) * longSlope;
      const short = y < y2 ? x1 + (y - y1) * upperSlope : x2 + (y - y2) * lowerSlope;
      if (long < short) fillSpan(pen, y, Math.ceil(long) | 0, Math.floor(short) | 0);
      else fillSpan(pen, y, Math.ceil(short) | 0, Math.floor(long) | 0);
    }
    traceLine(pen, x1, y1, x2, y2, false);
    traceLine(pen, x2, y2, x3, y3, false);
    traceLine(pen, x1, y1, x3, y3, false);
  }
}

/** Bresenham's line, entered at the clip's edge. `u` is the axis along which the line is longer, and `v` the other. */
function traceLine(pen: Pen, x1: number, y1: number, x2: number, y2: number, dotted: boolean): void {
  const dx = Math.abs(x2 - x1);
  const dy = Math.abs(y2 - y1);
  if (!dotted && (dx === 0 || dy === 0)) {
    fillRect(pen, Math.min(x1, x2), Math.min(y1, y2), dx + 1, dy + 1);
    return;
  }
  const steep = dy > dx;
  if (steep ? y1 > y2 : x1 > x2) {
    traceLine(pen, x2, y2, x1, y1, dotted);
    return;
  }
  if (!dotted && isInClip(pen, x1, y1) && isInClip(pen, x2, y2)) {
    charge("pixel", Math.max(dx, dy) + 1);
    const { pixels, width } = pen.surface;
    const start = (y1 * width + x1) | 0;
    if (steep) traceWhole(pixels, pen.color, start, width, x2 > x1 ? 1 : -1, dy | 0, dx | 0);
    else traceWhole(pixels, pen.color, start, 1, y2 > y1 ? width : -width, dx | 0, dy | 0);
    return;
  }
  const { color } = pen;
  const { pixels, width } = pen.surface;
  const run = steep ? dy : dx;
  const rise = steep ? dx : dy;
  const u1 = steep ? y1 : x1;
  const first = Math.max(u1, steep ? pen.top : pen.left);
  const end = Math.min(u1 + run + 1, steep ? pen.bottom : pen.right);
  if (first >= end) return;
  charge("pixel", end - first);

  const vLeast = steep ? pen.left : pen.top;
  const vEnd = steep ? pen.right : pen.bottom;
  const vStep = (steep ? x2 > x1 : y2 > y1) ? 1 : -1;
  const uStride = steep ? width : 1;
  const vStride = steep ? 1 : width;
  const v1 = steep ? x1 : y1;
  const skipped = first - u1;
  const half = Math.floor(run / 2);
  let error = skipped === 0 ? half : productRemainder(skipped, rise, half, run);
  let v = skipped === 0 ? v1 : v1 + vStep * Math.round((skipped * rise + half - error) / run);
  const gapMask = dotted ? 1 : 0;
  for (let u = first; u < end; u++) {
    if (v >= vLeast && v < vEnd && ((u + v1) & gapMask) === 0) pixels[(u * uStride + v * vStride) | 0] = color;
    error += rise;
    if (error >= run) {
      error -= run;
      v += vStep;
    }
  }
}

const isInClip = (pen: Pen, x: number, y: number) => x >= pen.left && x < pen.right && y >= pen.top && y < pen.bottom;

/** The same line, where no pixel needs a test. Each step moves by `along`, and some by `aside` too. */
function traceWhole(
  pixels: Int32Array,
  color: number,
  start: number,
  along: number,
  aside: number,
  run: number,
  rise: number,
): void {
  let error = run >> 1;
  for (let left = run, at = start; left >= 0; left--, at = (at + along) | 0) {
    pixels[at] = color;
    error = (error + rise) | 0;
    if (error >= run) {
      error = (error - run) | 0;
      at = (at + aside) | 0;
    }
  }
}

/** (a × b + addend) mod divisor, exact even where the product is too long for a double. */
function productRemainder(a: number, b: number, addend: number, divisor: number): number {
  const sum = a * b + addend;
  if (sum <= Number.MAX_SAFE_INTEGER) return sum % divisor;
  return Number((BigInt(a) * BigInt(b) + BigInt(addend)) % BigInt(divisor));
}
