import { Int } from "candybar/midp";

/** Things that move smoothly are placed in 32nds of a cell. */
export const CELL = 32;

/** The top left corner of something one cell in size. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export function isNear(a: Point, b: Point, reach: number): boolean {
  return Int.abs(a.x - b.x) < reach && Int.abs(a.y - b.y) < reach;
}

export const nearestCell = (position: number): number => Int.div(position + (CELL >> 1), CELL);
