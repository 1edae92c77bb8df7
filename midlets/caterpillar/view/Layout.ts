import { Int } from "candybar/midp";
import type { Page } from "../../common/Page.ts";
import { SpriteSheet } from "../../common/SpriteSheet.ts";
import { CELL, type Point } from "../rules/Point.ts";

/** The first cell of each picture in a sheet. Heads face left then right; the others have two or three frames. */
export const SPRITES = { head: 0, segment: 2, sprout: 4, bee: 7, spider: 9, burst: 10 } as const;
const SPRITE_COUNT = 12;

/** The sizes that the art comes in, in pixels. */
const CELL_SIZES: readonly number[] = [22, 16, 11, 8];
const SMALLEST_CELL = 5;
const MIN_COLUMNS = 15;
const MIN_ROWS = 12;

/** The garden on this screen: the largest art that leaves room to play, and as many cells as fit under the score. */
export class Layout {
  readonly sprites: SpriteSheet;
  /** In pixels. */
  readonly cell: number;
  readonly columns: number;
  readonly rows: number;
  readonly left: number;
  readonly top: number;

  constructor(readonly page: Page) {
    const height = page.height - page.lineHeight;
    const fits = (size: number) => page.isColor && size * MIN_COLUMNS <= page.width && size * MIN_ROWS <= height;
    this.cell = CELL_SIZES.find(fits) ?? SMALLEST_CELL;
    this.sprites = new SpriteSheet(page.isColor ? `/sprites-${this.cell}.png` : "/sprites-mono.png", SPRITE_COUNT);
    this.columns = Int.div(page.width, this.cell);
    this.rows = Int.div(height, this.cell);
    this.left = (page.width - this.columns * this.cell) >> 1;
    this.top = page.height - this.rows * this.cell;
  }

  /** From the rules' 32nds of a cell to the screen. */
  x(gameX: number): number {
    return this.left + Int.div(gameX * this.cell, CELL);
  }

  y(gameY: number): number {
    return this.top + Int.div(gameY * this.cell, CELL);
  }

  /** Where the bee must be to lie under a pixel. */
  pointAt(x: number, y: number): Point {
    const toGame = (pixels: number) => Int.div(pixels * CELL, this.cell) - (CELL >> 1);
    return { x: toGame(x - this.left), y: toGame(y - this.top) };
  }
}
