import type { Point } from "../Lesson.ts";
import { CLOCKWISE, DIRECTIONS, type Direction, directionOf, looksLike, type Place, pixelAt } from "./pixels.ts";
import { point } from "./scenario.ts";
import type { Trial } from "./Trial.ts";

const CELL = 8;
const [HEAD, BODY, APPLE] = [0xffe040, 0x40c040, 0xff4040];
const PATIENCE_MS = 1500;
const MAX_STEPS_TO_APPLE = 100;

export const same = (a: Place | undefined, b: Place | undefined) => a?.x === b?.x && a?.y === b?.y;

export const turned = (from: Direction, quarters: number) => CLOCKWISE[(CLOCKWISE.indexOf(from) + quarters) % 4];

/** The shorter way from one row or column to another, on a board whose edges join. */
const gap = (from: number, to: number, size: number) => ((to - from + size + (size >> 1)) % size) - (size >> 1);

/** Plays a student's Snake as a person would: by looking at the screen and pressing keys. */
export class SnakePlayer {
  head: Place | undefined;
  apple: Place | undefined;
  body: Place[] = [];
  heading: Direction = "right";
  columns = 0;
  private rows = 0;

  constructor(readonly phone: Trial) {
    phone.advance(100);
    this.look();
  }

  get length(): number {
    return this.body.length + (this.head ? 1 : 0);
  }

  /** Presses a key, if given, and waits for the head to move. Gives the way it went, if that was one cell. */
  step(key?: Direction | "fire"): Direction | "jumped" | "nowhere" {
    const from = this.head;
    if (key) this.phone.press(key, 0);
    for (const _ of this.phone.eachFrame(PATIENCE_MS)) {
      this.look();
      if (!this.head || same(from, this.head)) continue;
      if (!from) return "jumped";
      const [dx, dy] = [gap(from.x, this.head.x, this.columns), gap(from.y, this.head.y, this.rows)];
      const went = Math.abs(dx) + Math.abs(dy) === 1 && directionOf(dx, dy);
      if (went) this.heading = went;
      return went || "jumped";
    }
    return "nowhere";
  }

  /** Steers onto the apple and two cells beyond, by when any snake has grown. False if it could not get there. */
  eat(): boolean {
    const { apple } = this;
    for (let steps = 0; apple && steps < MAX_STEPS_TO_APPLE; steps++) {
      if (this.step(this.wayTo(apple)) === "nowhere") return false;
      if (!same(this.head, apple)) continue;
      for (let beyond = 0; beyond < 2; beyond++) this.step(this.wayTo(undefined));
      return true;
    }
    return false;
  }

  /** The safe way that leads nearest to a cell. With no cell, it keeps off the apple too. */
  private wayTo(target: Place | undefined): Direction {
    const { head = { x: 0, y: 0 }, columns, rows } = this;
    const cost = (way: Direction) => {
      const { x, y } = DIRECTIONS[way];
      const next = { x: (head.x + x + columns) % columns, y: (head.y + y + rows) % rows };
      if (this.body.some((part) => same(part, next))) return columns + rows;
      if (!target) return Number(same(next, this.apple));
      return Math.abs(gap(next.x, target.x, columns)) + Math.abs(gap(next.y, target.y, rows));
    };
    return [0, 1, 3].map((quarters) => turned(this.heading, quarters)).sort((a, b) => cost(a) - cost(b))[0];
  }

  private look(): void {
    const screen = this.phone.screenshot();
    this.columns = Math.floor(screen.width / CELL);
    this.rows = Math.floor(screen.height / CELL);
    const cells = Array.from({ length: this.columns * this.rows }, (_, at) => ({
      x: at % this.columns,
      y: Math.floor(at / this.columns),
    }));
    // Several pixels, so that a score written in the same colour is not taken for a cell.
    const has = (color: number) => (cell: Place) =>
      [2, 3, 4].every((dy) =>
        [2, 3, 4].every((dx) => looksLike(pixelAt(screen, cell.x * CELL + dx, cell.y * CELL + dy), color)),
      );
    this.head = cells.find(has(HEAD));
    this.apple = cells.find(has(APPLE));
    this.body = cells.filter(has(BODY));
  }
}

/** The point that every step of Snake begins with. */
export function crawls(player: SnakePlayer): Point {
  const went = player.step();
  const fault = went === "nowhere" ? "did not move" : went === "jumped" ? "jumped" : `went ${went}`;
  return point("The snake crawls", went === "right", {
    yes: "It sets off to the right, one cell at a time.",
    no: player.head
      ? `The head ${fault}. It should set off to the right, one cell at each step.`
      : "There is no yellow head on the screen. The check reads the board by `CELL` and the three colours, so keep those.",
  });
}
