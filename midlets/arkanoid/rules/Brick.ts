import { Int, type Random } from "candybar/midp";
import { type BonusKind, randomBonusKind } from "./Bonus.ts";
import { Data } from "./Data.ts";

export interface BrickKind {
  readonly name: string;
  readonly color: number;
  readonly points: number;
}

export const BRICK_KINDS: Readonly<Record<string, BrickKind>> = {
  R: { name: "Red", color: 0xff0000, points: 5 },
  G: { name: "Green", color: 0x00ff00, points: 7 },
  B: { name: "Blue", color: 0x0000ff, points: 10 },
};

/** One wall to a level, row by row. After the last they come round again. */
const WALLS: readonly (readonly string[])[] = [
  ["BBBBB", "GGGGG", "GGGGG", "RRRRR", "RRRRR"],
  ["RRGRR", "RGBGR", "GBBBG", "RGBGR", "RRGRR"],
  ["BGRBG", "GRBGR", "RBGRB", "BGRBG", "GRBGR"],
  ["BRBRB", "RRRRR", "RRRRR", "GRRRG", "GGRGG"],
  ["BBBBB", "BGGGB", "BGRGB", "BGGGB", "BBBBB"],
];

/** One brick in this many holds a bonus. */
const BONUS_ODDS = 4;

/** A brick, placed by its top left corner. */
export class Brick {
  readonly x: number;
  readonly y: number;

  constructor(
    column: number,
    row: number,
    readonly kind: BrickKind,
    readonly bonus: BonusKind | null,
  ) {
    this.x = Data.WALL_LEFT + column * (Data.BRICK_WIDTH + Data.BRICK_GAP);
    this.y = Data.WALL_TOP + row * (Data.BRICK_HEIGHT + Data.BRICK_GAP);
  }
}

/** Levels count from 1. */
export function buildWall(level: number, random: Random): Brick[] {
  const pattern = WALLS[(level - 1) % WALLS.length];
  const bricks: Brick[] = [];
  for (let row = 0; row < Data.ROWS; row++) {
    for (let column = 0; column < Data.COLUMNS; column++) {
      const bonus = Int.rem(random.nextInt(), BONUS_ODDS) === 0 ? randomBonusKind(random) : null;
      bricks.push(new Brick(column, row, BRICK_KINDS[pattern[row][column]], bonus));
    }
  }
  return bricks;
}
