import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { ArrayIndexOutOfBoundsException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { Pen } from "../../../raster/Pen.ts";
import type { ByteArray } from "../../cldc/io/InputStream.ts";
import type { Image } from "../../midp/lcdui/Image.ts";
import { PixelGrid } from "../common/PixelGrid.ts";
import { bitmapGrid, opaqueSurfaceOf } from "./bitmaps.ts";
import { type ExtendedImage, imageOf } from "./ExtendedImage.ts";
import type { GraphicObject } from "./GraphicObject.ts";

export class GraphicObjectManager {
  /** From back to front. */
  readonly [internal]: GraphicObject[] = [];

  /** Packs a byte for each pixel into a bit for each. */
  static createTextureBits(width: number, height: number, texture: ByteArray): Int8Array {
    if (width <= 0 || height <= 0) return new Int8Array(0);
    const source = new PixelGrid(notNull(texture, "the texture"), 8, 0, width).check(width, height);
    const bits = new Int8Array(Math.ceil(width / 8) * height);
    const target = bitmapGrid(bits, 1, width, height);
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) target.set(x, y, source.get(x, y) ? 1 : 0);
    return bits;
  }

  addObject(object: GraphicObject): void {
    this[internal].push(notNull(object, "the object"));
  }

  insertObject(object: GraphicObject, position: number): void {
    this[internal].splice(checkPosition(position, this[internal].length + 1), 0, notNull(object, "the object"));
  }

  deleteObject(which: GraphicObject | number): void {
    const objects = this[internal];
    const position = typeof which === "number" ? checkPosition(which, objects.length) : objects.indexOf(which);
    if (position >= 0) objects.splice(position, 1);
  }

  getObjectAt(index: number): GraphicObject {
    return this[internal][checkPosition(index, this[internal].length)];
  }

  getObjectPosition(object: GraphicObject): number {
    return this[internal].indexOf(object);
  }

  paint(image: Image | ExtendedImage, x: number, y: number): void {
    const pen = new Pen(opaqueSurfaceOf(imageOf(image)));
    for (const { [internal]: graphic } of this[internal]) if (graphic.visible) graphic.draw(pen, x, y);
  }
}

function checkPosition(position: number, count: number): number {
  if (position >= 0 && position < count) return position;
  throw new ArrayIndexOutOfBoundsException(`there is no position ${position} among ${count}`);
}

declare({
  host: GraphicObjectManager,
  java: `class com.siemens.mp.game.GraphicObjectManager @api(siemens)
    new()
    static byte[] createTextureBits(int, int, byte[])
    void addObject(GraphicObject)
    void insertObject(GraphicObject, int)
    void deleteObject(GraphicObject)
    void deleteObject(int)
    GraphicObject getObjectAt(int)
    int getObjectPosition(GraphicObject)
    void paint(Image, int, int) @cost(2000)
    void paint(ExtendedImage, int, int) @cost(2000)`,
  saved: { version: 1, fields: { [internal]: "List<com.siemens.mp.game.GraphicObject>" } },
});
