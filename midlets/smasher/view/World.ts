import { type Graphics, Int, LayerManager, Sprite } from "candybar/midp";
import { clamp } from "../../common/clamp.ts";
import { WALK } from "../rules/Animation.ts";
import { type Body, cellAt, TILE } from "../rules/Body.ts";
import type { Foe } from "../rules/Foe.ts";
import type { Game, GameEvent } from "../rules/Game.ts";
import { type ArtSet, FOE_FRAMES } from "./ArtSet.ts";
import { Terrain } from "./Terrain.ts";

const PUFF_FRAMES = Int32Array.of(0, 1, 2).map((frame) => FOE_FRAMES.puff + frame);
const CAMERA_SPEED = 32;

/** The level as layers: puffs in front, then the monster, his foes, the map and the distance. */
export class World {
  private readonly layers = new LayerManager();
  private readonly terrain: Terrain;
  private readonly monster: Sprite;
  private foes: { readonly foe: Foe; readonly sprite: Sprite }[];
  private puffs: Sprite[] = [];
  /** The point that the camera looks at, in the rules' units. */
  private focusX: number;
  private focusY: number;
  private ticks = 0;

  constructor(
    private readonly art: ArtSet,
    private readonly game: Game,
  ) {
    this.terrain = new Terrain(art, game.map);
    this.monster = art.newMonster();
    this.foes = game.foes.map((foe) => ({ foe, sprite: art.newFoe() }));
    this.layers.append(this.monster);
    for (const { sprite } of this.foes) this.layers.append(sprite);
    this.layers.append(this.terrain.ground);
    this.layers.append(this.terrain.distance);
    this.focusX = game.monster.x;
    this.focusY = game.monster.y;
  }

  react({ type, x, y }: GameEvent): void {
    if (type === "smash" || type === "gem" || type === "heart") this.terrain.refresh(cellAt(x));
    if (type !== "smash" && type !== "hit" && type !== "hurt") return;
    const puff = this.art.newFoe();
    puff.setFrameSequence(PUFF_FRAMES);
    puff.setRefPixelPosition(this.pixels(x), this.pixels(y));
    this.puffs.push(puff);
    this.layers.insert(puff, 0);
  }

  tick(): void {
    const { monster } = this.game;
    this.ticks = (this.ticks + 1) & 0xff;
    // It looks ahead of him, so that even a narrow screen shows what is coming.
    this.focusX += clamp(monster.x + monster.facing * TILE - this.focusX, -CAMERA_SPEED, CAMERA_SPEED);
    this.focusY += Int.div(monster.y - this.focusY, 12);
    if (this.ticks % 4 !== 0) return;
    for (const puff of this.puffs) {
      puff.nextFrame();
      if (puff.getFrame() === 0) this.layers.remove(puff);
    }
    this.puffs = this.puffs.filter((puff) => puff.getFrame() > 0);
  }

  paint(g: Graphics, top: number, width: number, height: number): void {
    const { ground, distance } = this.terrain;
    const viewX = clamp(this.pixels(this.focusX) - (width >> 1), 0, ground.getWidth() - width);
    // A level lower than the screen rests on its bottom edge.
    const viewY = Math.min(Math.max(0, this.pixels(this.focusY) - Int.div(3 * height, 4)), ground.getHeight() - height);
    this.terrain.animate((this.ticks >> 4) & 1);
    this.poseMonster();
    this.poseFoes();
    distance.setPosition(viewX - (viewX >> 2), 0);
    this.layers.setViewWindow(viewX, viewY, width, height);
    this.layers.paint(g, 0, top);
    // The Siemens S65 moves the layers instead of the window. At the origin the two agree, and positions hold.
    this.layers.setViewWindow(0, 0, width, height);
  }

  private poseMonster(): void {
    const { monster, shieldTicks, state } = this.game;
    const { action, frame } = monster.animation;
    this.monster.setFrame(action.row * WALK.frames + frame);
    this.monster.setVisible(state === "playing" ? (shieldTicks & 4) === 0 : state === "cleared");
    this.place(this.monster, monster);
  }

  private poseFoes(): void {
    for (const { foe, sprite } of this.foes) {
      if (!this.game.foes.includes(foe)) this.layers.remove(sprite);
      const beat = this.ticks >> (foe.kind.speed === 0 ? 4 : 3);
      sprite.setFrame(FOE_FRAMES[foe.kind.name] + (foe.stunTicks > 0 ? 0 : beat & 1));
      this.place(sprite, foe);
      if (foe.stunTicks > 0) sprite.move(this.ticks & 2 ? 1 : -1, 0);
    }
    this.foes = this.foes.filter(({ foe }) => this.game.foes.includes(foe));
  }

  private place(sprite: Sprite, body: Body): void {
    sprite.setTransform(body.facing < 0 ? Sprite.TRANS_MIRROR : Sprite.TRANS_NONE);
    sprite.setRefPixelPosition(this.pixels(body.x), this.pixels(body.y));
  }

  private pixels(units: number): number {
    return Int.div(units * this.art.tile, TILE);
  }
}
