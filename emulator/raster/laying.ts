// Blending as the makers' APIs do it: alphas are taken as they come, and a clear pixel changes nothing.

import { charge } from "../kernel/work.ts";
import { theArena } from "./Arena.ts";
import { blendInto } from "./blit.ts";
import { BLEND, SPARING } from "./mixes.ts";
import { Pen } from "./Pen.ts";
import { MAX_PIXELS, Surface } from "./Surface.ts";

/** Lays a box of pixels, of which `argbAt` gives each by its place in the box. It must not draw. */
export function layPixels(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
  argbAt: (across: number, down: number) => number,
): void {
  const { surface } = pen;
  const left = Math.max(x, pen.left);
  const columns = Math.min(x + width, pen.right) - left;
  if (columns <= 0) return;
  const arena = theArena();
  const line = arena.admit(surface, surface, 4 * columns);
  const mix = blendInto(surface, BLEND | SPARING);
  for (let row = Math.max(y, pen.top); row < Math.min(y + height, pen.bottom); row++) {
    charge("blend", columns);
    for (let index = 0; index < columns; index++) arena.words[(line >> 2) + index] = argbAt(left - x + index, row - y);
    arena.routines.copy(mix, surface.address + 4 * (row * surface.width + left), 0, line, 1, 0, columns, 1);
  }
}

/** Scratch space, which is all zeros between one shape and the next. */
let stencil = new Surface(0, 0);

function stencilFor({ width, height }: Surface): Surface {
  if (stencil.width >= width && stencil.height >= height) return stencil;
  const [wider, taller] = [Math.max(stencil.width, width), Math.max(stencil.height, height)];
  stencil = wider * taller <= MAX_PIXELS ? new Surface(wider, taller) : new Surface(width, height);
  return stencil;
}

/** A pen like `pen` that draws on a stencil, so that a pixel which a shape covers twice is blended once. */
export function openStencil(pen: Pen): Pen {
  return Object.assign(new Pen(pen.surface), pen, { surface: stencilFor(pen.surface) });
}

/** Lays what was drawn on the stencil, which must lie within the box, on the pen's own surface. */
export function layStencil(pen: Pen, alpha: number, x: number, y: number, width: number, height: number): void {
  const left = Math.max(x, pen.left);
  const top = Math.max(y, pen.top);
  const columns = Math.min(x + width, pen.right) - left;
  const rows = Math.min(y + height, pen.bottom) - top;
  if (columns <= 0 || rows <= 0) return;
  for (let row = 0; row < rows; row++) charge("blend", columns);
  const { surface } = pen;
  const arena = theArena();
  arena.admit(surface, stencil);
  const to = surface.address + 4 * (top * surface.width + left);
  const from = stencil.address + 4 * (top * stencil.width + left);
  arena.routines.wash(
    blendInto(surface, BLEND | SPARING),
    to,
    surface.width,
    from,
    stencil.width,
    columns,
    rows,
    alpha,
  );
}
