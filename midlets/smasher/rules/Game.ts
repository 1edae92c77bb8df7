import { cellAt, TILE } from "./Body.ts";
import { FOE_KINDS, Foe } from "./Foe.ts";
import { type Controls, Monster } from "./Monster.ts";
import { Tile, type TileMap } from "./TileMap.ts";

export const FIRST_HEARTS = 3;
const MAX_HEARTS = 5;
const GEM_POINTS = 25;
const SMASH_POINTS = 10;
const HEART_BONUS = 100;
/** How long nothing can hurt him after something has. */
const SHIELD_TICKS = 100;
/** Foes further off than this wait, so a long level costs no more than a short one. */
const WAKING_DISTANCE = 16 * TILE;

/** What a blow leaves of a tile. */
const RUBBLE: Readonly<Record<string, string | undefined>> = {
  [Tile.CRATE]: Tile.AIR,
  [Tile.BOULDER]: Tile.CRACKED_BOULDER,
  [Tile.CRACKED_BOULDER]: Tile.AIR,
  [Tile.POT]: Tile.HEART,
};

/** Something that happened, and the middle of the base of what it happened to. */
export interface GameEvent {
  readonly type: "jump" | "thud" | "smash" | "gem" | "heart" | "hit" | "hurt";
  readonly x: number;
  readonly y: number;
}

const middleOf = (column: number) => column * TILE + (TILE >> 1);

/** One level in play. It is cleared when every pump is smashed, and lost with the last heart. */
export class Game {
  state: "playing" | "cleared" | "lost" = "playing";
  readonly monster = new Monster(0, 0);
  foes: Foe[] = [];
  shieldTicks = 0;
  private events: GameEvent[] = [];
  /** Where he last stood on ground that cannot be smashed. */
  private foothold = { x: 0, y: 0 };

  constructor(
    readonly map: TileMap,
    public score = 0,
    public hearts = FIRST_HEARTS,
  ) {
    for (const { symbol, column, row } of map.starts) {
      const place = { x: middleOf(column), y: (row + 1) * TILE };
      if (symbol === "@") this.foothold = place;
      else this.foes.push(new Foe(FOE_KINDS[symbol], place.x, place.y));
    }
    this.returnToFoothold();
  }

  get pumpsLeft(): number {
    return this.foes.filter(({ kind }) => kind.name === "pump").length;
  }

  tick(controls: Controls): readonly GameEvent[] {
    const { monster, map } = this;
    this.events = [];
    if (this.state !== "playing") return this.events;
    if (this.shieldTicks > 0) this.shieldTicks--;
    const feetBefore = monster.y;
    monster.tick(map, controls);
    if (monster.jumped) this.report("jump", monster);
    if (monster.struck) this.strike();
    this.touchTiles();
    for (const foe of this.foes) {
      if (Math.max(foe.x - monster.x, monster.x - foe.x) > WAKING_DISTANCE) continue;
      foe.tick(map);
      if (foe.isHarmful && foe.touches(monster)) this.meet(foe, feetBefore);
    }
    this.foes = this.foes.filter((foe) => foe.strength > 0 && foe.y <= (map.rows + 1) * TILE);
    if (this.hearts === 0) {
      this.state = "lost";
    } else if (this.pumpsLeft === 0) {
      this.state = "cleared";
      this.score += this.hearts * HEART_BONUS;
    }
    return this.events;
  }

  private strike(): void {
    const { reach } = this.monster;
    this.report("thud", reach);
    for (const { column, row } of reach.cells()) {
      const rubble = RUBBLE[this.map.at(column, row)];
      if (!rubble || !this.map.has(column, row)) continue;
      this.changeTile(column, row, rubble, "smash", SMASH_POINTS);
      if (rubble === Tile.AIR) this.map.settle(column, row);
    }
    for (const foe of this.foes) if (foe.touches(reach)) this.hit(foe);
  }

  private touchTiles(): void {
    const { monster, map } = this;
    for (const { column, row } of monster.cells()) {
      if (!map.has(column, row)) continue;
      const tile = map.at(column, row);
      if (tile === Tile.GEM) this.changeTile(column, row, Tile.AIR, "gem", GEM_POINTS);
      if (tile === Tile.HEART) {
        this.changeTile(column, row, Tile.AIR, "heart", GEM_POINTS);
        this.hearts = Math.min(MAX_HEARTS, this.hearts + 1);
      }
    }
    const column = cellAt(monster.x);
    if (monster.onGround && map.at(column, cellAt(monster.y)) === Tile.GROUND) {
      this.foothold = { x: middleOf(column), y: monster.y };
    } else if (map.at(column, cellAt(monster.y - (TILE >> 1))) === Tile.WATER) {
      this.hurt();
      this.returnToFoothold();
    }
  }

  private meet(foe: Foe, feetBefore: number): void {
    const cameFromAbove = this.monster.y > feetBefore && feetBefore < foe.y - (foe.height >> 1);
    if (cameFromAbove && foe.isSoft) {
      this.hit(foe);
      this.monster.bounce();
    } else {
      this.hurt();
    }
  }

  private hit(foe: Foe): void {
    foe.takeBlow();
    if (foe.strength === 0) this.score += foe.kind.points;
    this.report("hit", foe);
  }

  private hurt(): void {
    if (this.shieldTicks > 0) return;
    this.hearts--;
    this.shieldTicks = SHIELD_TICKS;
    this.report("hurt", this.monster);
  }

  private returnToFoothold(): void {
    this.monster.x = this.foothold.x;
    this.monster.y = this.foothold.y;
    this.monster.speedY = 0;
  }

  private changeTile(column: number, row: number, tile: string, type: GameEvent["type"], points: number): void {
    this.map.set(column, row, tile);
    this.score += points;
    this.report(type, { x: middleOf(column), y: (row + 1) * TILE });
  }

  private report(type: GameEvent["type"], { x, y }: { x: number; y: number }): void {
    this.events.push({ type, x, y });
  }
}
