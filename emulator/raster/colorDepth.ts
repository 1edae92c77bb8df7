import { theArena } from "./Arena.ts";
import { filledSurface } from "./rectangles.ts";
import type { Surface } from "./Surface.ts";

/** How many colours a screen shows. */
export type ColorCount = 2 | 4096 | 65536 | 262144 | 16777216;

/** Perceived brightness from 0 to 255, by the weights of ITU-R BT.601. A grey keeps its own value. */
export function luminance(rgb: number): number {
  return (((rgb >> 16) & 0xff) * 77 + ((rgb >> 8) & 0xff) * 150 + (rgb & 0xff) * 29) >> 8;
}

/** The colour that a screen shows for `argb`. Alpha is kept. */
export function reduceColor(argb: number, colors: ColorCount): number {
  return reduceColors(filledSurface(1, 1, argb), colors).pixels[0];
}

/**
 * `reduceColor` for every pixel, in place, where a screen of two colours shows `ink` on `paper`. That finishes a picture,
 * so its pixels leave the arena, and a host may keep them.
 */
export function reduceColors(surface: Surface, colors: ColorCount, ink = 0, paper = 0xffffff): Surface {
  const arena = theArena();
  const { length } = surface.pixels;
  const bits = Math.round(Math.log2(colors));
  if (bits < 24) {
    arena.admit(surface);
    if (colors === 2) arena.routines.reduceToTwo(surface.address, length, ink, paper);
    else arena.routines.repeatTopBits(surface.address, length, Math.floor(bits / 3), Math.ceil(bits / 3));
  }
  arena.release(surface);
  return surface;
}
