import { charge } from "../kernel/work.ts";
import { theArena } from "./Arena.ts";
import type { Opacity } from "./alpha.ts";
import { BLEND, COPY, KEYED, OVER_ALPHA, SOLID } from "./mixes.ts";
import { Pen } from "./Pen.ts";
import type { Surface } from "./Surface.ts";

/** A transform is a sum of these. The flips apply to the source, and then the axes are swapped. */
export const FLIP_Y = 1;
export const FLIP_X = 2;
export const SWAP_AXES = 4;

/** The mix with which to blend into a surface. */
export const blendInto = (surface: Surface, mix: number) => (surface.keepsAlpha ? mix | OVER_ALPHA : mix);

export const mixFor = (surface: Surface, opacity: Opacity) =>
  opacity === "opaque" ? COPY : opacity === "keyed" ? KEYED : blendInto(surface, BLEND);

export function chargeMix(mix: number, pixels: number): void {
  if (mix > KEYED) charge("blend", pixels);
  else charge("pixel", pixels);
}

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
  const mix = mixFor(pen.surface, opacity);
  if (transform & SWAP_AXES) blit(pen, source, first, down, across, x, y, height, width, mix);
  else blit(pen, source, first, across, down, x, y, width, height, mix);
}

/** Draws the top-left `width` × `height` of `source` as if it were opaque. */
export function drawSolid(pen: Pen, source: Surface, x: number, y: number, width: number, height: number): void {
  blit(pen, source, 0, 1, source.width, x, y, width, height, SOLID);
}

/** A transformed copy of a region, alpha included. */
export function cutRegion(source: Surface, x: number, y: number, width: number, height: number, transform: number) {
  const copy = transform & SWAP_AXES ? theArena().create(height, width) : theArena().create(width, height);
  drawRegion(new Pen(copy), source, "opaque", x, y, width, height, transform, 0, 0);
  return copy;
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
  if (columns <= 0 || rows <= 0) return;
  charge("pixel", columns * rows);
  const { surface } = pen;
  const arena = theArena();
  arena.admit(surface);
  const distance = (sourceY - y) * surface.width + sourceX - x;
  // Rows go in the order in which each is read before it is written.
  const down = distance < 0 ? -surface.width : surface.width;
  const to = surface.address + 4 * ((distance < 0 ? top + rows - 1 : top) * surface.width + left);
  arena.routines.copy(COPY, to, down, to + 4 * distance, 1, down, columns, rows);
}

/** Fills a box from `source`, starting at `first` and moving by `across` for each column and `down` for each row. */
function blit(
  pen: Pen,
  source: Surface,
  first: number,
  across: number,
  down: number,
  x: number,
  y: number,
  width: number,
  height: number,
  mix: number,
): void {
  const left = Math.max(x, pen.left);
  const top = Math.max(y, pen.top);
  const columns = Math.min(x + width, pen.right) - left;
  const rows = Math.min(y + height, pen.bottom) - top;
  if (columns <= 0 || rows <= 0) return;
  chargeMix(mix, columns * rows);
  const { surface } = pen;
  const arena = theArena();
  arena.admit(surface, source);
  const to = surface.address + 4 * (top * surface.width + left);
  const from = source.address + 4 * (first + Math.imul(left - x, across) + Math.imul(top - y, down));
  arena.routines.copy(mix, to, surface.width, from, across, down, columns, rows);
}
