import { Int } from "candybar/midp";

/** What a cell holds. A crate on a goal is `CRATE | GOAL`. */
export const FLOOR = 0;
export const WALL = 1;
export const CRATE = 2;
export const GOAL = 4;

/** The side of the original grid, and the longest side of any level. */
export const GRID = 12;
export const MAX_SIDE = 32;
export const NOWHERE = -1;

export const DIRECTIONS = ["down", "up", "left", "right"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A grid and what stands on it. Cells are numbered row by row. */
export class Level {
  readonly cells: Int8Array;
  player = NOWHERE;

  constructor(
    readonly width = GRID,
    readonly height = GRID,
  ) {
    this.cells = new Int8Array(width * height);
  }

  xOf(cell: number): number {
    return cell % this.width;
  }

  yOf(cell: number): number {
    return Int.div(cell, this.width);
  }

  cellAt(x: number, y: number): number {
    return x < 0 || y < 0 || x >= this.width || y >= this.height ? NOWHERE : y * this.width + x;
  }

  neighbor(cell: number, direction: Direction): number {
    const dx = direction === "left" ? -1 : direction === "right" ? 1 : 0;
    const dy = direction === "up" ? -1 : direction === "down" ? 1 : 0;
    return this.cellAt(this.xOf(cell) + dx, this.yOf(cell) + dy);
  }

  has(cell: number, piece: number): boolean {
    return cell !== NOWHERE && (this.cells[cell] & piece) !== 0;
  }

  isFree(cell: number): boolean {
    return cell !== NOWHERE && !this.has(cell, WALL | CRATE);
  }

  get isSolved(): boolean {
    return !this.cells.includes(GOAL);
  }

  /** The steps from `start` to each cell, going round `obstacles`, or NOWHERE where there is no way. */
  distancesFrom(start: number, obstacles: number): Int32Array {
    const distances = new Int32Array(this.cells.length).fill(NOWHERE);
    const queue = [start];
    distances[start] = 0;
    for (const cell of queue) {
      for (const direction of DIRECTIONS) {
        const next = this.neighbor(cell, direction);
        if (next === NOWHERE || distances[next] !== NOWHERE || this.has(next, obstacles)) continue;
        distances[next] = distances[cell] + 1;
        queue.push(next);
      }
    }
    return distances;
  }

  /** Whether walls keep a walker at `start` from the edge of the grid. */
  encloses(start: number): boolean {
    if (start === NOWHERE) return false;
    return this.distancesFrom(start, WALL).every(
      (distance, cell) => distance === NOWHERE || DIRECTIONS.every((way) => this.neighbor(cell, way) !== NOWHERE),
    );
  }

  /** Without the empty margin, if the player cannot walk there. */
  trimmed(): Level {
    if (!this.encloses(this.player)) return this.copy();
    const used = [...this.cells.keys()].filter((cell) => this.cells[cell] !== FLOOR);
    const columns = used.map((cell) => this.xOf(cell));
    const x = Math.min(...columns);
    const y = this.yOf(used[0]);
    return this.cut({ x, y, width: Math.max(...columns) - x + 1, height: this.yOf(used[used.length - 1]) - y + 1 });
  }

  /** In the middle of at least the original grid, if the player cannot walk into the new margin. */
  padded(): Level {
    if (!this.encloses(this.player)) return this.copy();
    const width = Math.max(GRID, this.width);
    const height = Math.max(GRID, this.height);
    return this.cut({ x: Int.div(this.width - width, 2), y: Int.div(this.height - height, 2), width, height });
  }

  copy(): Level {
    return this.cut({ x: 0, y: 0, width: this.width, height: this.height });
  }

  private cut({ x, y, width, height }: Box): Level {
    const part = new Level(width, height);
    for (const cell of part.cells.keys()) {
      const source = this.cellAt(x + part.xOf(cell), y + part.yOf(cell));
      if (source === NOWHERE) continue;
      part.cells[cell] = this.cells[source];
      if (source === this.player) part.player = cell;
    }
    return part;
  }
}
