import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { internal } from "../../../kernel/internal.ts";
import { drawRegion } from "../../../raster/blit.ts";
import type { Pen } from "../../../raster/Pen.ts";
import { fillRect } from "../../../raster/rectangles.ts";
import type { Surface } from "../../../raster/Surface.ts";
import type { ByteArray } from "../../cldc/io/InputStream.ts";
import type { Image } from "../../midp/lcdui/Image.ts";
import { checkRange } from "../common/effects.ts";
import { applyMask, BLACK, checkWholeBytes, opaqueSurfaceOf, readBitmap, WHITE } from "./bitmaps.ts";
import { type ExtendedImage, imageOf } from "./ExtendedImage.ts";
import { Graphic, GraphicObject } from "./GraphicObject.ts";

const TILE = 8;
/** Before a game's own tiles come a clear one, a white one and a black one. */
const FIRST_OWN_TILE = 3;

type Tiles = Image | ExtendedImage | ByteArray;

const wrap = (value: number, size: number) => ((value % size) + size) % size;

/** A map that repeats in both directions. */
export class TiledGraphic extends Graphic {
  x = 0;
  y = 0;

  constructor(
    readonly tiles: Surface | undefined,
    readonly map: Uint8Array,
    readonly columns: number,
    readonly rows: number,
  ) {
    super();
    if (columns < 1 || rows < 1 || map.length < columns * rows) {
      throw new IllegalArgumentException(`${map.length} bytes are not a map of ${columns}×${rows}`);
    }
    const last = FIRST_OWN_TILE + (tiles?.height ?? 0) / TILE - 1;
    for (const tile of map.subarray(0, columns * rows)) checkRange(tile, 0, last, "a tile in the map");
  }

  draw(pen: Pen, x: number, y: number): void {
    const { tiles, map, columns, rows } = this;
    const [shiftX, shiftY] = [this.x - x, this.y - y];
    for (let top = -wrap(shiftY, TILE); top < pen.bottom; top += TILE) {
      for (let left = -wrap(shiftX, TILE); left < pen.right; left += TILE) {
        const tile = map[wrap((top + shiftY) / TILE, rows) * columns + wrap((left + shiftX) / TILE, columns)];
        if (tiles && tile >= FIRST_OWN_TILE) {
          drawRegion(pen, tiles, "keyed", 0, (tile - FIRST_OWN_TILE) * TILE, TILE, TILE, 0, left, top);
        } else if (tile > 0) {
          pen.color = tile === 1 ? WHITE : BLACK;
          fillRect(pen, left, top, TILE, TILE);
        }
      }
    }
  }
}

export class TiledBackground extends GraphicObject {
  declare readonly [internal]: TiledGraphic;

  constructor(tilePixels: Tiles, tileMask: Tiles | null, map: ByteArray, widthInTiles: number, heightInTiles: number) {
    super();
    const isEmpty = ArrayBuffer.isView(tilePixels) && tilePixels.length === 0;
    const tiles = isEmpty ? undefined : applyMask(columnOf(tilePixels), tileMask && columnOf(tileMask));
    this[internal] = new TiledGraphic(tiles, Uint8Array.from(notNull(map, "the map")), widthInTiles, heightInTiles);
  }

  setPositionInMap(x: number, y: number): void {
    this[internal].x = x;
    this[internal].y = y;
  }
}

function columnOf(tiles: Tiles): Surface {
  const column = ArrayBuffer.isView(tiles) ? readBitmap(tiles, 1, TILE, tiles.length) : opaqueSurfaceOf(imageOf(tiles));
  checkRange(column.width, TILE, TILE, "the tiles' width");
  checkWholeBytes(column.height, "the tiles' height");
  return column;
}

declare({
  host: TiledBackground,
  java: `class com.siemens.mp.game.TiledBackground extends GraphicObject @api(siemens)
    new(Image, Image, byte[], int, int)
    new(ExtendedImage, ExtendedImage, byte[], int, int)
    new(byte[], byte[], byte[], int, int)
    void setPositionInMap(int, int)`,
  saved: { version: 1, fields: { [internal]: "TiledGraphic" } },
});

saveAs("TiledGraphic", TiledGraphic, {
  version: 1,
  fields: { tiles: "Surface?", map: "Uint8Array", columns: "count", rows: "count", x: "int", y: "int" },
  check: ({ tiles, map, columns, rows }) =>
    (tiles?.width ?? TILE) === TILE && Boolean(new TiledGraphic(tiles, map, columns, rows)),
});
