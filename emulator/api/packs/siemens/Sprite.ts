import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { internal } from "../../../kernel/internal.ts";
import { drawRegion } from "../../../raster/blit.ts";
import type { Pen } from "../../../raster/Pen.ts";
import type { Surface } from "../../../raster/Surface.ts";
import type { ByteArray } from "../../cldc/io/InputStream.ts";
import { type Box, boxAt, isEmpty, overlap } from "../../midp/game/Box.ts";
import type { Image } from "../../midp/lcdui/Image.ts";
import { checkRange } from "../common/effects.ts";
import { applyMask, checkWholeBytes, opaqueSurfaceOf, readBitmap } from "./bitmaps.ts";
import { type ExtendedImage, imageOf } from "./ExtendedImage.ts";
import { Graphic, GraphicObject } from "./GraphicObject.ts";

type FromImages = [pixels: Image | ExtendedImage, mask: Image | ExtendedImage | null, frames: number];
type FromBytes = [pixels: ByteArray, 0, width: number, height: number, mask: ByteArray | null, 0, frames: number];

export class SpriteGraphic extends Graphic {
  x = 0;
  y = 0;
  frame = 0;
  collisionRectangle: Box;
  private readonly height: number;

  /** The frames are in one column. */
  constructor(
    readonly sheet: Surface,
    readonly frames: number,
  ) {
    super();
    checkWholeBytes(sheet.width, "the sprite's width");
    if (frames < 1 || sheet.height % frames !== 0) {
      throw new IllegalArgumentException(`a height of ${sheet.height} cannot hold ${frames} frames`);
    }
    this.height = sheet.height / frames;
    this.collisionRectangle = boxAt(0, 0, sheet.width, this.height);
  }

  touches(other: Box): boolean {
    return !isEmpty(overlap(this.collisionBox, other));
  }

  get collisionBox(): Box {
    const { left, top, right, bottom } = this.collisionRectangle;
    return boxAt(this.x + left, this.y + top, right - left, bottom - top);
  }

  draw(pen: Pen, x: number, y: number): void {
    const { sheet, frame, height } = this;
    drawRegion(pen, sheet, "keyed", 0, frame * height, sheet.width, height, 0, x + this.x, y + this.y);
  }
}

export class Sprite extends GraphicObject {
  declare readonly [internal]: SpriteGraphic;

  constructor(...source: FromImages | FromBytes) {
    super();
    this[internal] = source.length === 3 ? fromImages(...source) : fromBytes(source);
  }

  setPosition(x: number, y: number): void {
    this[internal].x = x;
    this[internal].y = y;
  }

  getXPosition(): number {
    return this[internal].x;
  }

  getYPosition(): number {
    return this[internal].y;
  }

  setFrame(frame: number): void {
    this[internal].frame = checkRange(frame, 0, this[internal].frames - 1, "the frame");
  }

  getFrame(): number {
    return this[internal].frame;
  }

  setCollisionRectangle(x: number, y: number, width: number, height: number): void {
    this[internal].collisionRectangle = boxAt(x, y, width, height);
  }

  isCollidingWith(other: Sprite): boolean {
    return this[internal].touches(notNull(other, "the other sprite")[internal].collisionBox);
  }

  isCollidingWithPos(x: number, y: number): boolean {
    return this[internal].touches(boxAt(x, y, 1, 1));
  }
}

function fromImages(...[pixels, mask, frames]: FromImages): SpriteGraphic {
  return new SpriteGraphic(applyMask(opaqueSurfaceOf(imageOf(pixels)), mask && opaqueSurfaceOf(imageOf(mask))), frames);
}

function fromBytes([pixels, , width, height, mask, , frames]: FromBytes): SpriteGraphic {
  const read = (bytes: ByteArray) => {
    if (notNull(bytes, "the bitmap").length * 8 >= width * height * frames) {
      return readBitmap(bytes, 1, checkWholeBytes(width, "the sprite's width"), height * frames);
    }
    throw new IllegalArgumentException(`${bytes.length} bytes cannot hold ${frames} frames of ${width}×${height}`);
  };
  return new SpriteGraphic(applyMask(read(pixels), mask && read(mask)), frames);
}

declare({
  host: Sprite,
  java: `class com.siemens.mp.game.Sprite extends GraphicObject @api(siemens)
    new(Image, Image, int)
    new(ExtendedImage, ExtendedImage, int)
    new(byte[], int, int, int, byte[], int, int)
    void setPosition(int, int)
    int getXPosition()
    int getYPosition()
    void setFrame(int)
    int getFrame()
    void setCollisionRectangle(int, int, int, int)
    boolean isCollidingWith(Sprite)
    boolean isCollidingWithPos(int, int)`,
  saved: { version: 1, fields: { [internal]: "SpriteGraphic" } },
});

saveAs("SpriteGraphic", SpriteGraphic, {
  version: 1,
  fields: { sheet: "Surface", frames: "count", x: "int", y: "int", frame: "count", collisionRectangle: "Edges" },
  derived: ({ sheet, frames }) => ({ height: sheet.height / frames }),
  check: ({ sheet, frames, frame }) => frame < frames && sheet.height % frames === 0,
});
