import { charge } from "../kernel/work.ts";
import { ALPHA_TABLES, type AlphaLevels, blend, blendOverAlpha, OPAQUE, type Opacity } from "./alpha.ts";
import { Pen } from "./Pen.ts";
import { STRIP } from "./rectangles.ts";
import { Surface } from "./Surface.ts";

/** A transform is a sum of these. The flips apply to the source, and then the axes are swapped. */
export const FLIP_Y = 1;
export const FLIP_X = 2;
export const SWAP_AXES = 4;

/** From this many pixels, `TypedArray.set` repays the view that it needs. */
const LONG_RUN = 64;

/** "opaque" copies pixels as they are, "solid" makes them opaque, and a number blends them with that many levels. */
type Mix = "opaque" | "solid" | AlphaLevels;

const mixFor = (opacity: Opacity): Mix => (opacity === "opaque" ? opacity : opacity === "keyed" ? 2 : 256);

/** Draws a region, which must lie within `source`, so that its top-left corner after the transform is at (x, y). */
export function drawRegion(
  pen: Pen,
  source: Surface,
  opacity: Opacity,
  sourceX: number,
  sourceY: number,
  width: number,
  height: number,
  transform: number,
  x: number,
  y: number,
): void {
  const across = transform & FLIP_X ? -1 : 1;
  const down = transform & FLIP_Y ? -source.width : source.width;
  const firstX = transform & FLIP_X ? sourceX + width - 1 : sourceX;
  const firstY = transform & FLIP_Y ? sourceY + height - 1 : sourceY;
  const first = firstY * source.width + firstX;
  if (transform & SWAP_AXES) blit(pen, source.pixels, first, down, across, x, y, height, width, mixFor(opacity));
  else blit(pen, source.pixels, first, across, down, x, y, width, height, mixFor(opacity));
}

/** A transformed copy of a region, alpha included. */
export function cutRegion(source: Surface, x: number, y: number, width: number, height: number, transform: number) {
  const copy = transform & SWAP_AXES ? new Surface(height, width) : new Surface(width, height);
  drawRegion(new Pen(copy), source, "opaque", x, y, width, height, transform, 0, 0);
  return copy;
}

/** Plain arrays pass through here a piece at a time, so that the inner loops only ever meet one kind of array. */
const staging = new Int32Array(1024);

/** Draws rows of ARGB values that start `scanLength` apart. With no `alphaLevels`, their alpha is ignored. */
export function drawRows(
  pen: Pen,
  values: Int32Array | readonly number[],
  offset: number,
  scanLength: number,
  x: number,
  y: number,
  width: number,
  height: number,
  alphaLevels?: AlphaLevels,
): void {
  const mix = alphaLevels ?? "solid";
  if (values instanceof Int32Array) {
    blit(pen, values, offset, 1, scanLength, x, y, width, height, mix);
    return;
  }
  const right = Math.min(x + width, pen.right);
  const bottom = Math.min(y + height, pen.bottom);
  for (let row = Math.max(y, pen.top); row < bottom; row++) {
    for (let left = Math.max(x, pen.left); left < right; left += staging.length) {
      const count = Math.min(right - left, staging.length);
      const from = offset + (row - y) * scanLength + left - x;
      for (let index = 0; index < count; index++) staging[index] = values[from + index];
      blit(pen, staging, 0, 1, 0, left, row, count, 1, mix);
    }
  }
}

/** Copies a region of the pen's own surface to (x, y), as if it had been saved first. */
export function copyArea(
  pen: Pen,
  sourceX: number,
  sourceY: number,
  width: number,
  height: number,
  x: number,
  y: number,
): void {
  const left = Math.max(x, pen.left);
  const top = Math.max(y, pen.top);
  const columns = Math.min(x + width, pen.right) - left;
  const rows = Math.min(y + height, pen.bottom) - top;
  if (columns <= 0) return;
  charge("pixel", columns * rows);
  const { pixels, width: stride } = pen.surface;
  const distance = (sourceY - y) * stride + sourceX - x;
  for (let done = 0; done < rows; done++) {
    const to = (top + (distance < 0 ? rows - 1 - done : done)) * stride + left;
    pixels.copyWithin(to, to + distance, to + distance + columns);
  }
}

/** Fills a box from `source`, starting at `first` and moving by `across` for each column and `down` for each row. */
function blit(
  pen: Pen,
  source: Int32Array,
  first: number,
  across: number,
  down: number,
  x: number,
  y: number,
  width: number,
  height: number,
  mix: Mix,
): void {
  const left = Math.max(x, pen.left);
  const top = Math.max(y, pen.top);
  const right = Math.min(x + width, pen.right);
  const bottom = Math.min(y + height, pen.bottom);
  if (left >= right || top >= bottom) return;
  const { pixels, width: stride } = pen.surface;
  const columns = (right - left) | 0;
  charge(typeof mix === "number" && mix > 2 ? "blend" : "pixel", columns * (bottom - top));
  let from = (first + (left - x) * across + (top - y) * down) | 0;
  let to = (top * stride + left) | 0;
  const end = (bottom * stride) | 0;

  if (mix === "opaque" && across === 1 && columns >= LONG_RUN) {
    if (columns === stride && down === stride) pixels.set(source.subarray(from, from + end - to), to);
    else for (; to < end; to += stride, from += down) pixels.set(source.subarray(from, from + columns), to);
  } else if (mix === "opaque" && across === 1 && columns >= STRIP) {
    for (let column = 0; column < columns; column += STRIP) {
      const inset = Math.min(column, columns - STRIP);
      copyStrip(source, from + inset, down, pixels, to + inset, stride, end);
    }
  } else if (mix === "opaque" || mix === "solid") {
    const alpha = mix === "solid" ? OPAQUE : 0;
    for (; to < end; to += stride, from += down) copyRow(source, from, across, pixels, to, to + columns, alpha);
  } else if (mix === 2) {
    for (; to < end; to += stride, from += down) keyRow(source, from, across, pixels, to, to + columns);
  } else {
    const table = ALPHA_TABLES[mix];
    const row = pen.surface.keepsAlpha ? blendRowOverAlpha : blendRow;
    for (; to < end; to += stride, from += down) row(source, from, across, pixels, to, (to + columns) | 0, table);
  }
}

function copyRow(
  source: Int32Array,
  from: number,
  step: number,
  pixels: Int32Array,
  to: number,
  end: number,
  alpha: number,
) {
  // Four at a time, since the loop's own checks cost more than a pixel does.
  for (; to < end - 3; to += 4, from += 4 * step) {
    pixels[to] = source[from] | alpha;
    pixels[to + 1] = source[from + step] | alpha;
    pixels[to + 2] = source[from + 2 * step] | alpha;
    pixels[to + 3] = source[from + 3 * step] | alpha;
  }
  for (; to < end; to++, from += step) pixels[to] = source[from] | alpha;
}

/** Copies one `STRIP` from top to bottom. */
function copyStrip(
  source: Int32Array,
  from: number,
  down: number,
  pixels: Int32Array,
  to: number,
  stride: number,
  end: number,
) {
  for (; to < end; to = (to + stride) | 0, from = (from + down) | 0) {
    pixels[to] = source[from];
    pixels[(to + 1) | 0] = source[(from + 1) | 0];
    pixels[(to + 2) | 0] = source[(from + 2) | 0];
    pixels[(to + 3) | 0] = source[(from + 3) | 0];
    pixels[(to + 4) | 0] = source[(from + 4) | 0];
    pixels[(to + 5) | 0] = source[(from + 5) | 0];
    pixels[(to + 6) | 0] = source[(from + 6) | 0];
    pixels[(to + 7) | 0] = source[(from + 7) | 0];
  }
}

const isOpaque = (pixel: number) => pixel >> 24 === -1;

function keyRow(source: Int32Array, from: number, step: number, pixels: Int32Array, to: number, end: number) {
  // Neighbours are mostly all opaque or all clear, so one test does for four.
  for (; to < end - 3; to = (to + 4) | 0, from = (from + (step << 2)) | 0) {
    const a = source[from];
    const b = source[(from + step) | 0];
    const c = source[(from + step + step) | 0];
    const d = source[(from + step + step + step) | 0];
    if (isOpaque(a & b & c & d)) {
      pixels[to] = a;
      pixels[(to + 1) | 0] = b;
      pixels[(to + 2) | 0] = c;
      pixels[(to + 3) | 0] = d;
    } else if (isOpaque(a | b | c | d)) {
      if (isOpaque(a)) pixels[to] = a;
      if (isOpaque(b)) pixels[to + 1] = b;
      if (isOpaque(c)) pixels[to + 2] = c;
      if (isOpaque(d)) pixels[to + 3] = d;
    }
  }
  for (; to < end; to++, from = (from + step) | 0) if (isOpaque(source[from])) pixels[to] = source[from];
}

function blendRow(
  source: Int32Array,
  from: number,
  step: number,
  pixels: Int32Array,
  to: number,
  end: number,
  table: Uint8Array,
) {
  for (; to < end - 3; to = (to + 4) | 0, from = (from + (step << 2)) | 0) {
    const a = source[from];
    const b = source[(from + step) | 0];
    const c = source[(from + step + step) | 0];
    const d = source[(from + step + step + step) | 0];
    if ((a | b | c | d) >>> 24 === 0) continue;
    pixels[to] = blend(a, pixels[to], table[a >>> 24]);
    pixels[(to + 1) | 0] = blend(b, pixels[(to + 1) | 0], table[b >>> 24]);
    pixels[(to + 2) | 0] = blend(c, pixels[(to + 2) | 0], table[c >>> 24]);
    pixels[(to + 3) | 0] = blend(d, pixels[(to + 3) | 0], table[d >>> 24]);
  }
  for (; to < end; to++, from += step) pixels[to] = blend(source[from], pixels[to], table[source[from] >>> 24]);
}

/** As `blendRow`, over pixels that may not be opaque. */
function blendRowOverAlpha(...[source, from, step, pixels, to, end, table]: Parameters<typeof blendRow>) {
  for (; to < end; to++, from += step) {
    const alpha = table[source[from] >>> 24];
    if (alpha !== 0) pixels[to] = blendOverAlpha(source[from], pixels[to], alpha);
  }
}
