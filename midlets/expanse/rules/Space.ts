import { Int } from "candybar/midp";
import { Util } from "../../common/Util.ts";

/** Positions and speeds are kept in this fraction of a game pixel. */
export const UNIT = 256;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A vector of a given length. Headings are `Util`'s: 0° is down the screen and 90° is to the right. */
export function along(heading: number, length: number): Point {
  return { x: Int.div(Util.getSin(heading) * length, 1000), y: Int.div(Util.getCos(heading) * length, 1000) };
}

export const wrap = (value: number, size: number): number => ((value % size) + size) % size;

/** The shorter way round a loop, with its sign. */
export const shortest = (gap: number, size: number): number => wrap(gap + (size >> 1), size) - (size >> 1);

/** Whether a vector is strictly shorter than `reach`, which may be up to 127 game pixels. */
export function isWithin({ x, y }: Point, reach: number): boolean {
  // The square of a gap of 182 game pixels overflows an int, so far things are ruled out before any squaring.
  if (Int.abs(x) >= reach || Int.abs(y) >= reach) return false;
  return Int.add(Int.mul(x, x), Int.mul(y, y)) < Int.mul(reach, reach);
}

/** The playing field, whose opposite edges are joined. It takes the shape of the screen. */
export class Space {
  constructor(
    public width: number,
    public height: number,
  ) {}

  /** The shortest way between two points, which may cross an edge. */
  offset(from: Point, to: Point): Point {
    return { x: shortest(to.x - from.x, this.width), y: shortest(to.y - from.y, this.height) };
  }

  bearing(from: Point, to: Point): number {
    const { x, y } = this.offset(from, to);
    return Util.getAlpha(x, y);
  }
}
