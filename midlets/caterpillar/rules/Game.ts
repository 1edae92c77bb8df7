import { Int, type Random } from "candybar/midp";
import { clamp } from "../../common/clamp.ts";
import { randomBelow } from "../../common/randomBelow.ts";
import { Bee } from "./Bee.ts";
import { type Body, crawl, hatch, placeOf } from "./crawl.ts";
import { Garden } from "./Garden.ts";
import { CELL, isNear, nearestCell, type Point } from "./Point.ts";
import { Spider } from "./Spider.ts";

export const WAVES = 8;
export const POINTS = { sprout: 1, segment: 10, head: 25, spider: 50, life: 200 } as const;

const LIVES = 3;
/** How long the game stands still before a wave and after a bite. */
const WAIT_TICKS = 40;
const CELLS_PER_SPROUT = 14;
/** The most segments that hatch in one piece. The rest of a wave hatches lower down, going the other way. */
const LONGEST_BODY = 12;
const FIRST_SPIDER_WAVE = 2;
/** Slow enough that a sting cannot pass through anything between two ticks. */
const STING_SPEED = 24;
const STING_REACH = 18;
const BITE_REACH = 22;

/** What the player asks for in one tick: how far to fly, and whether to sting. */
export interface Controls {
  readonly dx: number;
  readonly dy: number;
  readonly stings: boolean;
}

export type GameEvent =
  | { readonly type: "sting" | "wave" }
  | { readonly type: "sprout" | "segment" | "spider" | "bitten"; readonly at: Point };

/** The rules of Caterpillar, with no drawing, keys or sound. */
export class Game {
  state: "ready" | "playing" | "bitten" | "won" | "lost" = "ready";
  wave = 0;
  score = 0;
  lives = LIVES;
  readonly garden: Garden;
  bee: Bee;
  caterpillars: Body[] = [];
  stings: Point[] = [];
  spider: Spider | null = null;
  /** How far every segment has come into its cell, in 32nds. */
  progress = 0;
  private ticksToWait = 0;
  private events: GameEvent[] = [];

  constructor(
    columns: number,
    rows: number,
    private readonly random: Random,
  ) {
    this.garden = new Garden(columns, rows);
    this.bee = new Bee(this.garden);
    this.startWave();
  }

  /** Returns what happened. */
  tick(controls: Controls): GameEvent[] {
    this.events = [];
    if (this.state === "ready" || this.state === "playing") this.bee.fly(controls.dx, controls.dy);
    if (this.state === "playing") this.play(controls);
    else if (--this.ticksToWait === 0) this.endWait();
    return this.events;
  }

  private play(controls: Controls): void {
    const sting = controls.stings ? this.bee.sting() : null;
    if (sting) {
      this.stings.push(sting);
      this.events.push({ type: "sting" });
    }
    this.moveCaterpillars();
    this.moveSpider();
    this.stings = this.stings
      .map(({ x, y }) => ({ x, y: y - STING_SPEED }))
      .filter((at) => at.y >= -(CELL >> 1) && !this.hitSpider(at) && !this.hitSegment(at) && !this.hitSprout(at));
    if (this.caterpillars.length === 0) this.endWave();
    else if (this.isBitten()) this.loseLife();
  }

  private moveCaterpillars(): void {
    this.progress += 5 + this.wave;
    if (this.progress < CELL) return;
    this.progress -= CELL;
    this.caterpillars = this.caterpillars.map((body) => crawl(body, this.garden));
  }

  private moveSpider(): void {
    const { columns, rows } = this.garden;
    this.spider?.move();
    if (this.spider?.hasLeft) this.spider = null;
    if (this.spider || this.wave < FIRST_SPIDER_WAVE || randomBelow(this.random, 240 - 20 * this.wave) > 0) return;
    const column = clamp(nearestCell(this.bee.x) + randomBelow(this.random, 5) - 2, 0, columns - 1);
    this.spider = new Spider(column * CELL, (rows - 1) * CELL, 4 + (this.wave >> 1));
  }

  private hitSpider(at: Point): boolean {
    if (!this.spider || !isNear(this.spider, at, STING_REACH)) return false;
    this.spider = null;
    this.score += POINTS.spider;
    this.events.push({ type: "spider", at });
    return true;
  }

  /** The segment becomes a sprout, and what was behind it becomes a caterpillar of its own. */
  private hitSegment(at: Point): boolean {
    for (const body of this.caterpillars) {
      const index = body.findIndex((segment) => isNear(placeOf(segment, this.progress), at, STING_REACH));
      if (index < 0) continue;
      const halves = [body.slice(0, index), body.slice(index + 1)].filter((half) => half.length > 0);
      this.caterpillars = [...this.caterpillars.filter((other) => other !== body), ...halves];
      this.garden.plant(body[index].column, body[index].row);
      this.score += index === 0 ? POINTS.head : POINTS.segment;
      this.events.push({ type: "segment", at: placeOf(body[index], this.progress) });
      return true;
    }
    return false;
  }

  private hitSprout(at: Point): boolean {
    const column = nearestCell(at.x);
    const row = nearestCell(at.y);
    if (this.garden.strengthAt(column, row) === 0) return false;
    if (this.garden.wear(column, row) === 0) this.score += POINTS.sprout;
    this.events.push({ type: "sprout", at: { x: column * CELL, y: row * CELL } });
    return true;
  }

  private isBitten(): boolean {
    const bites = (at: Point) => isNear(at, this.bee, BITE_REACH);
    if (this.spider && bites(this.spider)) return true;
    return this.caterpillars.some((body) => body.some((segment) => bites(placeOf(segment, this.progress))));
  }

  private loseLife(): void {
    this.lives--;
    this.stings = [];
    this.wait("bitten");
    this.events.push({ type: "bitten", at: this.bee });
  }

  private endWave(): void {
    if (this.wave === WAVES) {
      this.score += this.lives * POINTS.life;
      this.state = "won";
    } else {
      this.lives = Math.min(this.lives + 1, LIVES);
      this.startWave();
      this.events.push({ type: "wave" });
    }
  }

  private startWave(): void {
    this.wave++;
    this.garden.clear();
    this.sow(Int.div(this.garden.columns * this.garden.rows, CELLS_PER_SPROUT) + this.wave);
    this.release(8 + 2 * this.wave);
  }

  /** The top row stays clear for hatching, and the bottom two for the bee. */
  private sow(count: number): void {
    const { garden, random } = this;
    for (let seed = 0; seed < count; seed++) {
      garden.plant(randomBelow(random, garden.columns), 1 + randomBelow(random, garden.rows - 3));
    }
  }

  private release(segments: number): void {
    const first = Math.min(segments, LONGEST_BODY);
    this.caterpillars = [hatch(this.garden, first, 0, "right")];
    if (segments > first) this.caterpillars.push(hatch(this.garden, segments - first, 1, "left"));
    this.stings = [];
    this.spider = null;
    this.progress = 0;
    this.wait("ready");
  }

  private wait(state: "ready" | "bitten"): void {
    this.state = state;
    this.ticksToWait = WAIT_TICKS;
  }

  private endWait(): void {
    if (this.state === "ready") {
      this.state = "playing";
    } else if (this.lives === 0) {
      this.state = "lost";
    } else {
      // What is left of the wave joins up and starts again from the top.
      this.bee = new Bee(this.garden);
      this.release(this.caterpillars.flat().length);
    }
  }
}
