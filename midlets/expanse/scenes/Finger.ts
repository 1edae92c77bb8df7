import type { TouchPhase } from "../../common/Scene.ts";
import { FIELD_RADIUS, type Ship } from "../rules/Ship.ts";
import { isWithin, type Point, UNIT } from "../rules/Space.ts";

const HOLD_TICKS = 6;
/** A tap may wander this far. */
const SLACK = 8 * UNIT;

const isNear = (a: Point, b: Point, reach: number) => isWithin({ x: a.x - b.x, y: a.y - b.y }, reach);

/** One touch, standing in for both mouse buttons: a tap fires, and a hold or a drag flies. */
export class Finger {
  private at: Point;
  private ticks = 0;
  private isFlying = false;

  constructor(private readonly start: Point) {
    this.at = start;
  }

  tick(ship: Ship): void {
    if (++this.ticks >= HOLD_TICKS) this.isFlying = true;
    if (this.isFlying) ship.destination = this.at;
  }

  follow(phase: TouchPhase, at: Point, ship: Ship): void {
    this.at = at;
    if (!isNear(at, this.start, SLACK)) this.isFlying = true;
    if (phase !== "up") return;
    if (this.isFlying) ship.destination = at;
    else if (isNear(at, ship, FIELD_RADIUS)) ship.field.toggle();
    else ship.target = at;
  }
}
