import { CELL, type Point } from "./Point.ts";

/** Lets itself down on a thread to the bottom row, then climbs back. It keeps the bee from sitting still. */
export class Spider implements Point {
  y = -CELL;

  constructor(
    readonly x: number,
    private readonly floor: number,
    private speed: number,
  ) {}

  get hasLeft(): boolean {
    return this.y < -CELL;
  }

  move(): void {
    this.y = Math.min(this.y + this.speed, this.floor);
    if (this.y === this.floor) this.speed = -this.speed;
  }
}
