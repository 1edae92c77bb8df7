import type { TileMap } from "./TileMap.ts";

/** Positions and speeds are in fixed point, with this many units to a tile, whatever its size on the screen. */
export const TILE = 256;
export const cellAt = (units: number) => units >> 8;

const GRAVITY = 3;
const FASTEST_FALL = 64;

/** A box that `x` and `y` hold by the middle of its base. */
export class Body {
  speedY = 0;
  /** 1 for right, -1 for left. */
  facing = 1;
  onGround = false;

  constructor(
    public x: number,
    public y: number,
    readonly halfWidth: number,
    readonly height: number,
  ) {}

  touches(other: Body): boolean {
    const gap = Math.max(this.x - other.x, other.x - this.x);
    return gap < this.halfWidth + other.halfWidth && this.y > other.y - other.height && other.y > this.y - this.height;
  }

  /** The cells that the box lies in. */
  cells(): { column: number; row: number }[] {
    const cells = [];
    for (let row = cellAt(this.y - this.height); row <= cellAt(this.y - 1); row++) {
      for (let column = cellAt(this.x - this.halfWidth); column <= cellAt(this.x + this.halfWidth - 1); column++) {
        cells.push({ column, row });
      }
    }
    return cells;
  }

  /** Returns false if a wall stopped it. */
  slide(map: TileMap, distance: number): boolean {
    this.x += distance;
    if (!this.isInWall(map)) return true;
    if (distance > 0) this.x = cellAt(this.x + this.halfWidth - 1) * TILE - this.halfWidth;
    if (distance < 0) this.x = (cellAt(this.x - this.halfWidth) + 1) * TILE + this.halfWidth;
    return false;
  }

  fall(map: TileMap): void {
    this.speedY = Math.min(this.speedY + GRAVITY, FASTEST_FALL);
    this.y += this.speedY;
    this.onGround = false;
    if (!this.isInWall(map)) return;
    this.onGround = this.speedY > 0;
    this.y = this.onGround ? cellAt(this.y - 1) * TILE : (cellAt(this.y - this.height) + 1) * TILE + this.height;
    this.speedY = 0;
  }

  private isInWall(map: TileMap): boolean {
    return this.cells().some(({ column, row }) => map.isSolid(column, row));
  }
}
