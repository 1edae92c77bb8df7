import { Pen } from "../../emulator/raster/Pen.ts";
import { Surface } from "../../emulator/raster/Surface.ts";

/** What `draw` inks on a blank surface, as a string for each row. */
export function picture(width: number, height: number, draw: (pen: Pen) => void): string[] {
  const pen = new Pen(new Surface(width, height));
  draw(pen);
  return Array.from({ length: height }, (_, y) =>
    Array.from(pen.surface.pixels.subarray(y * width, (y + 1) * width), (pixel) => (pixel ? "#" : ".")).join(""),
  );
}

export const inked = (rows: string[]) =>
  rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "#" ? [[x, y]] : [])));

export const seeded = { seed: 398, numRuns: 300 };
