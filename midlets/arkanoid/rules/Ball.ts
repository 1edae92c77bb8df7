import { Int } from "candybar/midp";
import { clamp } from "../../common/clamp.ts";
import { Util } from "../../common/Util.ts";
import type { Brick } from "./Brick.ts";
import { Data } from "./Data.ts";

/** The ball is placed in thousandths of a pixel: in whole pixels, a shallow heading would round to a flat one. */
export const UNIT = 1000;
const RADIUS = Data.BALL_RADIUS * UNIT;

export class Ball {
  x = Data.RACKET_X * UNIT;
  y = Data.RACKET_Y * UNIT - RADIUS;
  /** Whole degrees from straight down towards the right, so 180 is straight up. */
  heading = 180;
  /** Pixels a tick. */
  speed: number = Data.NORMAL_BALL;

  get isFalling(): boolean {
    return Util.getCos(this.heading) > 0;
  }

  get hasLanded(): boolean {
    return this.y + RADIUS >= Data.FIELD_BOTTOM * UNIT;
  }

  /**
   * Moves one pixel along the heading, an axis at a time. A move that would enter a wall or a brick is not made: the
   * ball turns back on that axis instead. So it is never inside anything. Returns what it met.
   */
  step(bricks: readonly Brick[]): Brick | "wall" | null {
    const x = this.x + Util.getSin(this.heading);
    const beside = obstacleAt(x, this.y, bricks);
    if (beside) {
      this.heading = 360 - this.heading;
      return beside;
    }
    this.x = x;
    const y = this.y + Util.getCos(this.heading);
    const ahead = obstacleAt(x, y, bricks);
    if (ahead) this.heading = (540 - this.heading) % 360;
    else this.y = y;
    return ahead;
  }
}

/** Of two bricks that the ball touches at once, it hits the nearer. */
function obstacleAt(x: number, y: number, bricks: readonly Brick[]): Brick | "wall" | null {
  if (x < RADIUS || x > Data.FIELD_WIDTH * UNIT - RADIUS || y < Data.FIELD_TOP * UNIT + RADIUS) return "wall";
  let nearest: Brick | null = null;
  let nearestSquared = RADIUS * RADIUS;
  for (const brick of bricks) {
    const dy = Int.abs(y - clamp(y, brick.y * UNIT, (brick.y + Data.BRICK_HEIGHT) * UNIT));
    if (dy >= RADIUS) continue;
    const dx = Int.abs(x - clamp(x, brick.x * UNIT, (brick.x + Data.BRICK_WIDTH) * UNIT));
    // Only a short distance can be squared in 32 bits.
    if (dx >= RADIUS || dx * dx + dy * dy >= nearestSquared) continue;
    nearest = brick;
    nearestSquared = dx * dx + dy * dy;
  }
  return nearest;
}
