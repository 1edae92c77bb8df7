import { charge, chargeEach } from "../kernel/work.ts";
import { theArena } from "./Arena.ts";
import type { Pen } from "./Pen.ts";

/** Outside every surface. An edge beyond it is brought in, so that it fits an int. */
const FAR = 2 ** 29;

/** Draws both ends, and the same pixels whichever end comes first. */
export function drawLine(pen: Pen, x1: number, y1: number, x2: number, y2: number): void {
  const { surface, left, top, right, bottom, color } = pen;
  const arena = theArena();
  arena.admit(surface);
  const { address, width } = surface;
  const dotted = pen.dotted ? 1 : 0;
  charge("pixel", arena.routines.line(address, width, left, top, right, bottom, color, x1, y1, x2, y2, dotted));
}

/** Covers one pixel more each way than `fillRect`. */
export function drawRect(pen: Pen, x: number, y: number, width: number, height: number): void {
  if (width < 0 || height < 0) return;
  const left = Math.min(x, FAR);
  const top = Math.min(y, FAR);
  const right = Math.min(left + width, FAR + 1);
  const bottom = Math.min(top + height, FAR + 1);
  drawLine(pen, left, top, right, top);
  drawLine(pen, left, bottom, right, bottom);
  drawLine(pen, left, top, left, bottom);
  drawLine(pen, right, top, right, bottom);
}

/** Fills the inside, and the three lines that `drawLine` would draw between the corners. */
export function fillTriangle(pen: Pen, x1: number, y1: number, x2: number, y2: number, x3: number, y3: number): void {
  if (y1 > y2) fillTriangle(pen, x2, y2, x1, y1, x3, y3);
  else if (y2 > y3) fillTriangle(pen, x1, y1, x3, y3, x2, y2);
  else {
    const { surface, left, top, right, bottom, color } = pen;
    const arena = theArena();
    const list = arena.admit(surface, surface, 4 * (bottom - top + 3));
    const { address, width } = surface;
    const end = arena.routines.triangle(address, width, left, top, right, bottom, color, x1, y1, x2, y2, x3, y3, list);
    chargeEach("pixel", arena.words, list >> 2, end >> 2);
  }
}
