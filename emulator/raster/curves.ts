/**
 * Rounded rectangles and arcs. An ellipse is a rounded rectangle that is all corners.
 *
 * A fill takes the pixels whose centres are inside the curve. An outline follows the grid lines around that fill, as
 * `drawRect` follows `fillRect`. That is the only way for both to be symmetric and to meet without a gap, given that
 * the outline's box is one pixel larger.
 */
import { charge } from "../kernel/work.ts";
import type { Pen } from "./Pen.ts";
import { fillSpan } from "./rectangles.ts";
import { Wedge } from "./Wedge.ts";

/** How many pixels a corner cuts from the row that is `depth` rows from the top or the bottom. */
function inset(depth: number, arcWidth: number, arcHeight: number): number {
  if (arcWidth < 3 || depth >= (arcHeight - 1) >> 1) return 0;
  const up = 1 - (2 * depth + 1) / arcHeight;
  const cut = Math.ceil((arcWidth * (1 - Math.sqrt(1 - up * up)) - 1) / 2);
  // The smallest corners still lose a pixel, and the thinnest ellipses still reach the top of their box.
  return Math.min(Math.max(cut, depth === 0 ? 1 : 0), (arcWidth - 1) >> 1);
}

export function fillRoundRect(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
  arcWidth: number,
  arcHeight: number,
  wedge?: Wedge,
): void {
  const cornerWidth = Math.min(Math.abs(arcWidth), width);
  const cornerHeight = Math.min(Math.abs(arcHeight), height);
  const end = Math.min(y + height, pen.bottom);
  for (let row = Math.max(y, pen.top); row < end; row++) {
    const cut = inset(Math.min(row - y, y + height - 1 - row), cornerWidth, cornerHeight);
    if (wedge) siftSpan(pen, row, x + cut, x + width - 1 - cut, false, wedge, x - 0.5, y - 0.5);
    else fillSpan(pen, row, x + cut, x + width - 1 - cut);
  }
}

export function drawRoundRect(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
  arcWidth: number,
  arcHeight: number,
  wedge?: Wedge,
): void {
  if (width < 0) return;
  const cornerWidth = Math.min(Math.abs(arcWidth), width);
  const cornerHeight = Math.min(Math.abs(arcHeight), height);
  const end = Math.min(y + height + 1, pen.bottom);
  for (let row = Math.max(y, pen.top); row < end; row++) {
    const depth = Math.min(row - y, y + height - row);
    const outer = inset(depth, cornerWidth, cornerHeight);
    const inner = depth === 0 ? width >> 1 : inset(depth - 1, cornerWidth, cornerHeight);
    siftSpan(pen, row, x + outer, x + inner, pen.dotted, wedge, x, y);
    siftSpan(pen, row, x + width - inner, x + width - outer, pen.dotted, wedge, x, y);
  }
}

export function fillArc(pen: Pen, x: number, y: number, width: number, height: number, start: number, sweep: number) {
  if (sweep !== 0) fillRoundRect(pen, x, y, width, height, width, height, wedgeOf(width, height, start, sweep));
}

export function drawArc(pen: Pen, x: number, y: number, width: number, height: number, start: number, sweep: number) {
  if (sweep !== 0) drawRoundRect(pen, x, y, width, height, width, height, wedgeOf(width, height, start, sweep));
}

const wedgeOf = (width: number, height: number, start: number, sweep: number) =>
  Math.abs(sweep) < 360 ? new Wedge(width, height, start, sweep) : undefined;

/** Like `fillSpan`, but leaves out the gaps between dots and what is outside the wedge. */
function siftSpan(
  pen: Pen,
  y: number,
  from: number,
  to: number,
  dotted: boolean,
  wedge: Wedge | undefined,
  wedgeX: number,
  wedgeY: number,
): void {
  const { pixels, width } = pen.surface;
  const end = Math.min(to + 1, pen.right);
  charge("pixel", end - Math.max(from, pen.left));
  for (let x = Math.max(from, pen.left); x < end; x++) {
    if (dotted && (x + y) & 1) continue;
    if (!wedge || wedge.contains(x - wedgeX, y - wedgeY)) pixels[y * width + x] = pen.color;
  }
}
