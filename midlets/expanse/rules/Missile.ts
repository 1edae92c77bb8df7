import { Body } from "./Body.ts";
import { along, type Point, type Space, UNIT } from "./Space.ts";

export type Weapon = "red" | "blue";

/** Red is quick and splits a sphere. Blue is slow and leaves nothing, not even fragments to score from. */
export const WEAPONS = {
  red: { radius: 2 * UNIT, speed: 6 * UNIT, lifeTicks: 20, reloadTicks: 6, splits: true },
  blue: { radius: 5 * UNIT, speed: 3 * UNIT, lifeTicks: 38, reloadTicks: 32, splits: false },
} as const;

const MUZZLE = 8 * UNIT;

export class Missile extends Body {
  private age = 0;

  constructor(
    space: Space,
    ship: Point,
    heading: number,
    readonly weapon: Weapon,
  ) {
    const muzzle = along(heading, MUZZLE);
    super(space, { x: ship.x + muzzle.x, y: ship.y + muzzle.y });
    this.launch(heading, WEAPONS[weapon].speed);
  }

  get radius(): number {
    return WEAPONS[this.weapon].radius;
  }

  override update(): void {
    super.update();
    if (this.state === "whole" && ++this.age > WEAPONS[this.weapon].lifeTicks) this.state = "dead";
  }
}
