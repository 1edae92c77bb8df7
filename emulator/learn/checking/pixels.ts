import type { Surface } from "../../raster/Surface.ts";

export interface Place {
  readonly x: number;
  readonly y: number;
}

export const DIRECTIONS = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
} as const;

export type Direction = keyof typeof DIRECTIONS;

export const CLOCKWISE = Object.keys(DIRECTIONS) as Direction[];

/** An LCD rounds each channel to the shades that it has. */
const TOLERANCE = 20;

export function looksLike(pixel: number, color: number): boolean {
  for (let shift = 16; shift >= 0; shift -= 8) {
    if (Math.abs(((pixel >> shift) & 0xff) - ((color >> shift) & 0xff)) > TOLERANCE) return false;
  }
  return true;
}

export const pixelAt = ({ pixels, width }: Surface, x: number, y: number) => pixels[y * width + x];

/** The middle of everything that has this colour. */
export function centreOf({ pixels, width }: Surface, color: number): Place | undefined {
  let [x, y, count] = [0, 0, 0];
  for (let at = 0; at < pixels.length; at++) {
    if (!looksLike(pixels[at], color)) continue;
    x += at % width;
    y += Math.floor(at / width);
    count++;
  }
  return count > 0 ? { x: x / count, y: y / count } : undefined;
}

export function directionOf(dx: number, dy: number): Direction | undefined {
  const [x, y] = [dx, dy].map((distance) => Math.sign(Math.round(distance)));
  return CLOCKWISE.find((name) => DIRECTIONS[name].x === x && DIRECTIONS[name].y === y);
}
