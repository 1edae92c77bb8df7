import { charge } from "../kernel/work.ts";
import type { Pen } from "./Pen.ts";

/** Below this many pixels, a loop is done before `TypedArray.fill` has started. */
const SHORT_RUN = 48;
/** Copying is three times as quick as filling, so a run far longer than this fills only so much and then doubles it. */
const SEED_RUN = 256;

/**
 * A narrow box is drawn in upright strips this wide, the last overlapping its neighbour, since starting a loop for each
 * row costs more than the row's pixels do.
 */
export const STRIP = 8;

function fillStrip(pixels: Int32Array, color: number, start: number, stride: number, end: number): void {
  for (let at = start; at < end; at = (at + stride) | 0) {
    pixels[at] = pixels[(at + 1) | 0] = pixels[(at + 2) | 0] = pixels[(at + 3) | 0] = color;
    pixels[(at + 4) | 0] = pixels[(at + 5) | 0] = pixels[(at + 6) | 0] = pixels[(at + 7) | 0] = color;
  }
}

function fillLongRun(pixels: Int32Array, color: number, start: number, end: number): void {
  let done = end - start < 4 * SEED_RUN ? end : start + SEED_RUN;
  pixels.fill(color, start, done);
  for (; done < end; done += done - start) pixels.copyWithin(done, start, Math.min(done, start + end - done));
}

function fillRun(pixels: Int32Array, color: number, start: number, end: number): void {
  if (end - start >= SHORT_RUN) {
    fillLongRun(pixels, color, start, end);
    return;
  }
  const last = end - 4;
  if (last < start) for (let at = start; at < end; at++) pixels[at] = color;
  else {
    // Four at a time, with the last four overlapping those before.
    for (let at = start; at < last; at += 4) pixels[at] = pixels[at + 1] = pixels[at + 2] = pixels[at + 3] = color;
    pixels[last] = pixels[last + 1] = pixels[last + 2] = pixels[last + 3] = color;
  }
}

/** Fills from `from` to `to` inclusive, on a row that the caller knows to be inside the clip. */
export function fillSpan(pen: Pen, y: number, from: number, to: number): void {
  const left = Math.max(from, pen.left);
  const right = Math.min(to + 1, pen.right);
  if (left >= right) return;
  charge("pixel", right - left);
  const row = y * pen.surface.width;
  fillRun(pen.surface.pixels, pen.color, (row + left) | 0, (row + right) | 0);
}

export function fillRect(pen: Pen, x: number, y: number, width: number, height: number): void {
  const left = Math.max(x, pen.left);
  const top = Math.max(y, pen.top);
  const columns = Math.min(x + width, pen.right) - left;
  const rows = Math.min(y + height, pen.bottom) - top;
  if (columns <= 0 || rows <= 0) return;
  charge("pixel", columns * rows);
  const { pixels, width: stride } = pen.surface;
  const start = (top * stride + left) | 0;
  const end = (start + rows * stride) | 0;
  if (columns === stride) fillRun(pixels, pen.color, start, end);
  else if (columns >= STRIP && columns < SHORT_RUN) {
    for (let column = 0; column < columns; column += STRIP) {
      fillStrip(pixels, pen.color, (start + Math.min(column, columns - STRIP)) | 0, stride, end);
    }
  } else for (let at = start; at < end; at += stride) fillRun(pixels, pen.color, at, (at + columns) | 0);
}
