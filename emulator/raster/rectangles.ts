import type { Pen } from "./Pen.ts";

/** Below this many pixels, a loop is done before `TypedArray.fill` has started. */
const SHORT_RUN = 48;

function fillRun(pixels: Int32Array, color: number, start: number, end: number): void {
  if (end - start >= SHORT_RUN) {
    pixels.fill(color, start, end);
    return;
  }
  let at = start;
  for (; at < end - 3; at += 4) pixels[at] = pixels[at + 1] = pixels[at + 2] = pixels[at + 3] = color;
  for (; at < end; at++) pixels[at] = color;
}

/** Fills from `from` to `to` inclusive, on a row that the caller knows to be inside the clip. */
export function fillSpan(pen: Pen, y: number, from: number, to: number): void {
  const left = Math.max(from, pen.left);
  const right = Math.min(to + 1, pen.right);
  if (left >= right) return;
  const row = y * pen.surface.width;
  fillRun(pen.surface.pixels, pen.color, (row + left) | 0, (row + right) | 0);
}

export function fillRect(pen: Pen, x: number, y: number, width: number, height: number): void {
  const left = Math.max(x, pen.left);
  const top = Math.max(y, pen.top);
  const columns = Math.min(x + width, pen.right) - left;
  const rows = Math.min(y + height, pen.bottom) - top;
  if (columns <= 0 || rows <= 0) return;
  const { pixels, width: stride } = pen.surface;
  const start = (top * stride + left) | 0;
  const end = (start + rows * stride) | 0;
  if (columns === stride) fillRun(pixels, pen.color, start, end);
  else for (let at = start; at < end; at += stride) fillRun(pixels, pen.color, at, (at + columns) | 0);
}
