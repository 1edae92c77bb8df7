import { charge } from "../kernel/work.ts";
import { theArena } from "./Arena.ts";
import type { Pen } from "./Pen.ts";
import type { Surface } from "./Surface.ts";

/** Fills from `from` to `to` inclusive. */
export function fillSpan(pen: Pen, y: number, from: number, to: number): void {
  fillRect(pen, from, y, to + 1 - from, 1);
}

export function fillRect(pen: Pen, x: number, y: number, width: number, height: number): void {
  const left = Math.max(x, pen.left);
  const top = Math.max(y, pen.top);
  const columns = Math.min(x + width, pen.right) - left;
  const rows = Math.min(y + height, pen.bottom) - top;
  if (columns <= 0 || rows <= 0) return;
  charge("pixel", columns * rows);
  const { surface } = pen;
  const arena = theArena();
  arena.admit(surface);
  arena.routines.fill(surface.address + 4 * (top * surface.width + left), surface.width, columns, rows, pen.color);
}

/** A new surface of one colour. It takes no virtual time. */
export function filledSurface(width: number, height: number, color: number): Surface {
  const arena = theArena();
  const surface = arena.create(width, height);
  if (width * height > 0) arena.routines.fill(surface.address, width, width, height, color);
  return surface;
}
