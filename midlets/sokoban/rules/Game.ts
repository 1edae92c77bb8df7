import { CRATE, DIRECTIONS, type Direction, GOAL, type Level, NOWHERE, WALL } from "./Level.ts";

type Step = "blocked" | "walked" | "pushed" | "placed";

const PUSHED = 4;

/** One attempt at a level. */
export class Game {
  readonly level: Level;
  facing: Direction = "down";
  pushes = 0;
  /** For each move, the index of its direction, plus PUSHED if a crate went along. */
  private readonly history: number[] = [];

  constructor(start: Level) {
    this.level = start.copy();
  }

  get moves(): number {
    return this.history.length;
  }

  move(direction: Direction): Step {
    const { level } = this;
    this.facing = direction;
    const next = level.neighbor(level.player, direction);
    const pushing = level.has(next, CRATE);
    const needed = pushing ? level.neighbor(next, direction) : next;
    if (!level.isFree(needed)) return "blocked";

    level.player = next;
    this.history.push(DIRECTIONS.indexOf(direction) + (pushing ? PUSHED : 0));
    if (!pushing) return "walked";
    this.shiftCrate(next, needed);
    this.pushes++;
    return level.has(needed, GOAL) ? "placed" : "pushed";
  }

  /** Returns whether there was a move to take back. */
  undo(): boolean {
    const move = this.history.pop();
    if (move === undefined) return false;
    const { level } = this;
    const way = move % PUSHED;
    this.facing = DIRECTIONS[way];
    if (move >= PUSHED) {
      this.shiftCrate(level.neighbor(level.player, this.facing), level.player);
      this.pushes--;
    }
    // Opposite directions are listed in pairs.
    level.player = level.neighbor(level.player, DIRECTIONS[way ^ 1]);
    return true;
  }

  /** The next step of the shortest walk to a cell. Only a crate beside the player is pushed. */
  stepTowards(target: number): Direction | null {
    const { level } = this;
    const beside = DIRECTIONS.find((way) => level.neighbor(level.player, way) === target);
    if (beside || !level.isFree(target)) return beside ?? null;
    const distances = level.distancesFrom(target, WALL | CRATE);
    const left = distances[level.player];
    if (left === NOWHERE || left === 0) return null;
    return DIRECTIONS.find((way) => distances[level.neighbor(level.player, way)] === left - 1) ?? null;
  }

  private shiftCrate(from: number, to: number): void {
    this.level.cells[from] &= ~CRATE;
    this.level.cells[to] |= CRATE;
  }
}
