import { along, isWithin, type Point, type Space, wrap } from "./Space.ts";

export const IMPLOSION_TICKS = 6;

/** A sprite as the rules see it: one bounding circle that drifts, and may implode. */
export abstract class Body {
  x: number;
  y: number;
  velocity: Point = { x: 0, y: 0 };
  /** A dead body stays in its list until the tick's collisions have all been checked. */
  state: "whole" | "imploding" | "dead" = "whole";
  implosionAge = 0;

  constructor(
    protected readonly space: Space,
    { x, y }: Point,
  ) {
    this.x = x;
    this.y = y;
  }

  abstract get radius(): number;

  update(): void {
    if (this.state === "imploding" && ++this.implosionAge >= IMPLOSION_TICKS) this.state = "dead";
    if (this.state !== "whole") return;
    this.x = wrap(this.x + this.velocity.x, this.space.width);
    this.y = wrap(this.y + this.velocity.y, this.space.height);
  }

  collides(other: Body): boolean {
    if (this.state !== "whole" || other.state !== "whole") return false;
    return isWithin(this.space.offset(this, other), this.radius + other.radius);
  }

  implode(): void {
    this.state = "imploding";
  }

  launch(heading: number, speed: number): void {
    this.velocity = along(heading, speed);
  }

  /** Adds to the velocity, and takes a 32nd away as drag: a steady push levels out at 32 times its strength. */
  protected push(heading: number, strength: number): void {
    const { x, y } = this.velocity;
    const gain = along(heading, strength);
    this.velocity = { x: dragged(x) + gain.x, y: dragged(y) + gain.y };
  }
}

/** Rounds towards rest, so that a drift ends. */
const dragged = (speed: number): number => (speed < 0 ? 0 - dragged(-speed) : (speed * 31) >> 5);
