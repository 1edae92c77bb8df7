import { Image, Sprite, TiledLayer } from "candybar/midp";
import type { Page } from "../../common/Page.ts";

/** Places in the strip of tiles, counted from 1 as a TiledLayer does. Water and gems have a second frame next door. */
export const TileArt = {
  SOIL: 1,
  TURF: 2,
  CRATE: 3,
  BOULDER: 4,
  CRACKED_BOULDER: 5,
  POT: 6,
  WATER: 7,
  GEM: 9,
  REEDS: 11,
  HEART: 12,
  /** Two tiles wide. */
  CLOUD: 13,
  /** Four tiles wide. */
  HILL: 15,
  HILLSIDE: 19,
  PUMP: 20,
} as const;

/** The first of each foe's two frames, and of a puff's three. */
export const FOE_FRAMES = { beetle: 0, wasp: 2, saw: 4, pump: 6, puff: 8 } as const;

/** The pictures in the size that suits a screen. */
export class ArtSet {
  /** The side of a tile, in pixels. */
  readonly tile: number;
  readonly tiles: Image;
  readonly foes: Image;
  private readonly size: string;

  constructor(page: Page) {
    const side = Math.min(page.width, page.screenHeight);
    this.size = !page.isColor ? "mono" : side < 120 ? "small" : side < 240 ? "medium" : "large";
    this.tiles = this.load("tiles");
    this.foes = this.load("foes");
    this.tile = this.tiles.getHeight();
  }

  load(name: string): Image {
    return Image.createImage(`/${name}-${this.size}.png`);
  }

  newTiledLayer(columns: number, rows: number): TiledLayer {
    return new TiledLayer(columns, rows, this.tiles, this.tile, this.tile);
  }

  newMonster(): Sprite {
    return standing(this.load("monster"), 2 * this.tile);
  }

  newFoe(): Sprite {
    return standing(this.foes, this.foes.getHeight());
  }
}

/** The reference pixel is the ground under its middle, so it turns on the spot when it is mirrored. */
function standing(sheet: Image, side: number): Sprite {
  const sprite = new Sprite(sheet, side, side);
  sprite.defineReferencePixel(side >> 1, side);
  return sprite;
}
