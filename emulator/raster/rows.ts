// Pixels that come in an array of the MIDlet's own, and so must be copied into the arena.

import { theArena } from "./Arena.ts";
import type { AlphaLevels } from "./alpha.ts";
import { blendInto, chargeMix } from "./blit.ts";
import { KEYED, SOLID } from "./mixes.ts";
import type { Pen } from "./Pen.ts";
import type { Surface } from "./Surface.ts";

type Values = Int32Array | readonly number[];

/** A plain array is charged for in pieces of a row, of up to this many pixels. */
const PIECE = 1024;
/** `TypedArray.set` copies about this many pixels in the time that a loop takes over one. */
const BULK_GAIN = 8;
/** From this many pixels, `TypedArray.set` repays the view that it needs. */
const LONG_RUN = 64;
/** The most pixels between rows that are copied along with them, so that one call cannot make the arena grow much. */
const MOST_WASTED = 2 ** 16;

/** Draws rows of ARGB values that start `scanLength` apart. With no `alphaLevels`, their alpha is ignored. */
export function drawRows(
  pen: Pen,
  values: Values,
  offset: number,
  scanLength: number,
  x: number,
  y: number,
  width: number,
  height: number,
  alphaLevels?: AlphaLevels,
): void {
  const left = Math.max(x, pen.left);
  const top = Math.max(y, pen.top);
  const columns = Math.min(x + width, pen.right) - left;
  const rows = Math.min(y + height, pen.bottom) - top;
  if (columns <= 0 || rows <= 0) return;
  const { surface } = pen;
  const mix = alphaLevels === undefined ? SOLID : alphaLevels === KEYED ? KEYED : blendInto(surface, alphaLevels);
  const isTyped = values instanceof Int32Array;
  if (isTyped) chargeMix(mix, columns * rows);
  else {
    for (let row = 0; row < rows; row++) {
      for (let done = 0; done < columns; done += PIECE) chargeMix(mix, Math.min(columns - done, PIECE));
    }
  }

  const first = offset + (top - y) * scanLength + left - x;
  const least = Math.min(first, first + (rows - 1) * scanLength);
  const span = (rows - 1) * Math.abs(scanLength) + columns;
  const inBulk = isTyped && span - columns * rows <= Math.min(BULK_GAIN * columns * rows, MOST_WASTED);
  const arena = theArena();
  const spare = arena.admit(surface, surface, 4 * (inBulk ? span : columns * rows));
  if (inBulk) copyRun(arena.words, spare >> 2, values, least, span);
  else {
    for (let row = 0; row < rows; row++) {
      copyRun(arena.words, (spare >> 2) + row * columns, values, first + row * scanLength, columns);
    }
  }
  const to = surface.address + 4 * (top * surface.width + left);
  const from = inBulk ? spare + 4 * (first - least) : spare;
  arena.routines.copy(mix, to, surface.width, from, 1, inBulk ? scanLength : columns, columns, rows);
}

/** A new surface of the first `width` × `height` values. It takes no virtual time. */
export function surfaceOf(values: Values, width: number, height: number, keepsAlphas: boolean): Surface {
  const arena = theArena();
  const surface = arena.create(width, height);
  const { address } = surface;
  copyRun(arena.words, address >> 2, values, 0, width * height);
  if (!keepsAlphas) arena.routines.copy(SOLID, address, 0, address, 1, 0, width * height, 1);
  return surface;
}

/** A new surface like `source`. It takes no virtual time. */
export function copyOf(source: Surface): Surface {
  const copy = theArena().create(source.width, source.height);
  copy.pixels.set(source.pixels);
  return copy;
}

/** Copies a run of pixels from one array to another, by the quickest way for its length. */
export function copyRun(target: Int32Array | number[], to: number, values: Values, from: number, count: number): void {
  if (count >= LONG_RUN && values instanceof Int32Array && target instanceof Int32Array) {
    target.set(count === values.length ? values : values.subarray(from, from + count), to);
  } else for (let index = 0; index < count; index++) target[to + index] = values[from + index];
}
