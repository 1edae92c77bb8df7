import { clamp } from "../../common/clamp.ts";
import type { Garden } from "./Garden.ts";
import { CELL, type Point } from "./Point.ts";

export const BEE_SPEED = 8;
/** The rows at the bottom that the bee may use. A caterpillar sweeps whole rows, so one would leave no escape. */
export const BEE_ROWS = 3;
const RELOAD_TICKS = 7;

/** The player, who flies over the sprouts along the bottom of the garden. */
export class Bee implements Point {
  x: number;
  y: number;
  private ticksToReload = 0;

  constructor(private readonly garden: Garden) {
    this.x = (garden.columns >> 1) * CELL;
    this.y = (garden.rows - 1) * CELL;
  }

  /** Goes as far along (dx, dy) as one tick allows. */
  fly(dx: number, dy: number): void {
    const { columns, rows } = this.garden;
    this.x = clamp(this.x + clamp(dx, -BEE_SPEED, BEE_SPEED), 0, (columns - 1) * CELL);
    this.y = clamp(this.y + clamp(dy, -BEE_SPEED, BEE_SPEED), (rows - BEE_ROWS) * CELL, (rows - 1) * CELL);
    if (this.ticksToReload > 0) this.ticksToReload--;
  }

  /** Returns a new sting, unless the last was too short a time ago. */
  sting(): Point | null {
    if (this.ticksToReload > 0) return null;
    this.ticksToReload = RELOAD_TICKS;
    return { x: this.x, y: this.y };
  }
}
