/** How many stings a fresh sprout takes. */
export const SPROUT_STRENGTH = 3;

/** The grid, and the sprouts that grow in it. Row 0 is the top. */
export class Garden {
  private readonly sprouts: Int8Array;

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.sprouts = new Int8Array(columns * rows);
  }

  isWall(column: number): boolean {
    return column < 0 || column >= this.columns;
  }

  /** The stings that it would take to clear a cell: 0 where nothing grows. */
  strengthAt(column: number, row: number): number {
    return this.sprouts[row * this.columns + column];
  }

  clear(): void {
    this.sprouts.fill(0);
  }

  plant(column: number, row: number): void {
    this.sprouts[row * this.columns + column] = SPROUT_STRENGTH;
  }

  /** Returns what is left of the sprout. */
  wear(column: number, row: number): number {
    return --this.sprouts[row * this.columns + column];
  }
}
