import { Int, type Random } from "candybar/midp";
import { clamp } from "../../common/clamp.ts";
import { Util } from "../../common/Util.ts";
import { Ball, UNIT } from "./Ball.ts";
import { Bonus, type BonusKind } from "./Bonus.ts";
import { type Brick, buildWall } from "./Brick.ts";
import { Data } from "./Data.ts";

export type GameEvent =
  { readonly type: "wall" | "racket" | "bonus" | "miss" } | { readonly type: "brick"; readonly brick: Brick };

/** Tilts are degrees from straight up. The ball leaves the racket neither upright nor flat, so it always comes back. */
const MIN_TILT = 8;
const FIRST_MAX_TILT = 40;
const LAST_MAX_TILT = 65;
const TILT_PER_LEVEL = 5;
/** Steep enough for the first rebound to land on a racket that has not moved. */
const LAUNCH_TILT = 9;
/** Chance adds up to this much either way, which breaks any orbit that would repeat for ever. */
const WOBBLE = 3;

/** The rules of Arkanoid, with no drawing, keys or sound. */
export class Game {
  state: "serving" | "playing" | "won" | "lost" = "serving";
  level = 1;
  score = 0;
  lives: number = Data.LIVES;
  racketX: number = Data.RACKET_X;
  racketWidth: number = Data.RACKET_WIDTH;
  ball = new Ball();
  bricks: Brick[];
  bonuses: Bonus[] = [];

  constructor(private readonly random: Random) {
    this.bricks = buildWall(this.level, random);
  }

  /** Sends a waiting ball off towards the wider side of the field. */
  launch(): void {
    if (this.state !== "serving") return;
    this.state = "playing";
    this.sendUp(this.racketX > Data.RACKET_X ? -LAUNCH_TILT : LAUNCH_TILT);
  }

  nextLevel(): void {
    this.level++;
    this.bricks = buildWall(this.level, this.random);
    this.serve();
  }

  /** `direction` is -1, 0 or 1: where the player is steering. Returns what happened. */
  tick(direction: number): GameEvent[] {
    const events: GameEvent[] = [];
    if (this.state === "won" || this.state === "lost") return events;
    this.moveRacket(direction * Data.RACKET_SPEED);
    if (this.state === "serving") this.ball.x = this.racketX * UNIT;
    for (let step = 0; step < this.ball.speed && this.state === "playing"; step++) this.stepBall(events);
    if (this.state === "playing") this.dropBonuses(events);
    return events;
  }

  private serve(): void {
    this.state = "serving";
    this.racketX = Data.RACKET_X;
    this.racketWidth = Data.RACKET_WIDTH;
    this.ball = new Ball();
    this.bonuses = [];
  }

  private moveRacket(distance: number): void {
    const half = this.racketWidth >> 1;
    this.racketX = clamp(this.racketX + distance, half, Data.FIELD_WIDTH - half);
  }

  private stepBall(events: GameEvent[]): void {
    const met = this.ball.step(this.bricks);
    if (met === "wall") {
      events.push({ type: "wall" });
    } else if (met) {
      this.breakBrick(met);
      events.push({ type: "brick", brick: met });
    } else if (this.ball.hasLanded) {
      this.loseLife();
      events.push({ type: "miss" });
    } else if (this.bounceOffRacket()) {
      events.push({ type: "racket" });
    }
  }

  private breakBrick(brick: Brick): void {
    this.bricks = this.bricks.filter((other) => other !== brick);
    this.score += brick.kind.points;
    if (brick.bonus) this.bonuses.push(new Bonus(brick.bonus, brick.x + (Data.BRICK_WIDTH >> 1), brick.y));
    if (this.bricks.length === 0) this.state = "won";
  }

  private loseLife(): void {
    this.lives--;
    this.serve();
    if (this.lives === 0) this.state = "lost";
  }

  /** The further from the racket's middle the ball lands, the more it tilts that way. */
  private bounceOffRacket(): boolean {
    const { ball } = this;
    const depth = ball.y - (Data.RACKET_Y - Data.BALL_RADIUS) * UNIT;
    if (!ball.isFalling || depth < 0 || depth > (Data.BALL_RADIUS + Data.RACKET_HEIGHT) * UNIT) return false;
    const offset = ball.x - this.racketX * UNIT;
    const reach = ((this.racketWidth >> 1) + Data.BALL_RADIUS) * UNIT;
    if (Int.abs(offset) > reach) return false;
    this.sendUp(Int.div(offset * this.maxTilt, reach));
    return true;
  }

  /** Later levels allow flatter bounces, which cross the field faster than the racket can. */
  private get maxTilt(): number {
    return Math.min(FIRST_MAX_TILT + (this.level - 1) * TILT_PER_LEVEL, LAST_MAX_TILT);
  }

  private sendUp(aim: number): void {
    const tilt = aim + Int.rem(this.random.nextInt(), WOBBLE + 1);
    const size = clamp(Int.abs(tilt), MIN_TILT, this.maxTilt);
    const goesRight = tilt === 0 ? Util.getSin(this.ball.heading) > 0 : tilt > 0;
    this.ball.heading = goesRight ? 180 - size : 180 + size;
  }

  private dropBonuses(events: GameEvent[]): void {
    this.bonuses = this.bonuses.filter((bonus) => {
      bonus.fall();
      if (!bonus.touchesRacket(this.racketX, this.racketWidth)) return !bonus.isGone;
      this.collect(bonus.kind);
      events.push({ type: "bonus" });
      return false;
    });
  }

  private collect(kind: BonusKind): void {
    this.ball.speed = kind.ballSpeed ?? this.ball.speed;
    this.racketWidth = kind.racketWidth ?? this.racketWidth;
    this.moveRacket(0); // A racket that has grown may reach into a wall.
    if (kind.endsLevel) this.state = "won";
  }
}
