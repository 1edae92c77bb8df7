import { Util } from "../../common/Util.ts";
import { Body, cellAt, TILE } from "./Body.ts";
import type { TileMap } from "./TileMap.ts";

interface FoeKind {
  readonly name: "beetle" | "wasp" | "saw" | "pump";
  readonly speed: number;
  readonly height: number;
  /** How many blows it takes. */
  readonly strength: number;
  readonly points: number;
}

/** By their characters in a level. */
export const FOE_KINDS: Readonly<Record<string, FoeKind>> = {
  b: { name: "beetle", speed: 5, height: 160, strength: 1, points: 50 },
  w: { name: "wasp", speed: 7, height: 160, strength: 1, points: 80 },
  s: { name: "saw", speed: 9, height: 224, strength: 2, points: 150 },
  P: { name: "pump", speed: 0, height: 352, strength: 3, points: 300 },
};

/** Long enough for a second blow. */
const STUN_TICKS = 50;
const WASP_RANGE = 2 * TILE;

/** Anything that is not a tile and can be smashed. */
export class Foe extends Body {
  strength: number;
  stunTicks = 0;
  /** How far a wasp has come through its rise and fall, in degrees. */
  private phase = 0;
  private readonly homeX: number;
  private readonly homeY: number;

  constructor(
    readonly kind: FoeKind,
    x: number,
    y: number,
  ) {
    super(x, y, 96, kind.height);
    this.strength = kind.strength;
    this.facing = -1;
    this.homeX = x;
    this.homeY = y;
  }

  get isHarmful(): boolean {
    return this.kind.name !== "pump" && this.stunTicks === 0;
  }

  get isSoft(): boolean {
    return this.kind.strength === 1;
  }

  tick(map: TileMap): void {
    if (this.stunTicks > 0) this.stunTicks--;
    else if (this.kind.name === "wasp") this.fly();
    else if (this.kind.speed > 0) this.patrol(map);
  }

  takeBlow(): void {
    this.strength--;
    this.stunTicks = STUN_TICKS;
  }

  private fly(): void {
    this.x += this.facing * this.kind.speed;
    if ((this.x - this.homeX) * this.facing >= WASP_RANGE) this.facing = -this.facing;
    this.phase = (this.phase + 3) % 360;
    this.y = this.homeY + (Util.getSin(this.phase) >> 3);
  }

  /** Turns round at a wall, a drop or the edge of the level. */
  private patrol(map: TileMap): void {
    this.fall(map);
    if (!this.onGround) return;
    const ahead = cellAt(this.x + this.facing * this.halfWidth);
    const hasFloor = map.has(ahead, 0) && map.isSolid(ahead, cellAt(this.y));
    if (!hasFloor || !this.slide(map, this.facing * this.kind.speed)) this.facing = -this.facing;
  }
}
