import { CRATE, type Direction, FLOOR, GOAL, Level, NOWHERE, WALL } from "./Level.ts";
import { PLAYER } from "./notation.ts";

/** In the order of the keys 1 to 4. */
export const PIECES: readonly number[] = [WALL, CRATE, GOAL, PLAYER];

/** The level in the editor, which need not be valid yet. */
export class Draft {
  cursor: number;
  piece = WALL;
  /** A stroke paints or erases all the way, as its first cell decides. */
  private erasing = false;

  constructor(
    readonly level = new Level(),
    /** Where among the player's levels it is saved. */
    public slot = NOWHERE,
    public hasUnsavedWork = false,
  ) {
    this.cursor = level.player === NOWHERE ? level.cellAt(level.width >> 1, level.height >> 1) : level.player;
  }

  /** The cursor wraps round at the edges. */
  moveCursor(direction: Direction): void {
    const { level, cursor } = this;
    const { width, cells } = level;
    const opposite = {
      up: cursor + cells.length - width,
      down: level.xOf(cursor),
      left: cursor + width - 1,
      right: cursor - width + 1,
    };
    const next = level.neighbor(cursor, direction);
    this.cursor = next === NOWHERE ? opposite[direction] : next;
  }

  /** Paints the chosen piece under the cursor, or erases it if it is there. */
  beginStroke(): void {
    const { level, cursor, piece } = this;
    this.erasing = piece === PLAYER ? level.player === cursor : level.has(cursor, piece);
    this.continueStroke();
  }

  continueStroke(): void {
    const { level, cursor, piece } = this;
    // A goal can lie under a crate or the player. Nothing else shares a cell.
    if (this.erasing) level.cells[cursor] &= ~piece;
    else if (piece === WALL) level.cells[cursor] = WALL;
    else if (piece === GOAL) level.cells[cursor] = (level.cells[cursor] & CRATE) | GOAL;
    else level.cells[cursor] = (level.cells[cursor] & GOAL) | (piece & CRATE);

    if (piece === PLAYER && !this.erasing) level.player = cursor;
    else if (level.player === cursor && (piece === PLAYER || !level.isFree(cursor))) level.player = NOWHERE;
    this.hasUnsavedWork = true;
  }

  clearCell(): void {
    this.level.cells[this.cursor] = FLOOR;
    if (this.level.player === this.cursor) this.level.player = NOWHERE;
    this.hasUnsavedWork = true;
  }
}
