import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { charge } from "../../../kernel/work.ts";
import { drawRegion } from "../../../raster/blit.ts";
import { Pen } from "../../../raster/Pen.ts";
import type { ByteArray } from "../../cldc/io/InputStream.ts";
import type { Image } from "../../midp/lcdui/Image.ts";
import { CanvasView } from "../../midp/lcdui/system/CanvasView.ts";
import { PAINTER } from "../../midp/lcdui/system/Painter.ts";
import { STAGE } from "../../midp/lcdui/system/Stage.ts";
import { bitmapGrid, checkWholeBytes, codeOf, colorOf, type Depth } from "./bitmaps.ts";

/** An Image seen as black and white, with a third colour if it has transparency. What falls outside it is ignored. */
export class ExtendedImage {
  readonly [internal]: Image;

  constructor(image: Image) {
    checkWholeBytes(notNull(image, "the image").surface.width, "the image's width");
    this[internal] = image;
  }

  getImage(): Image {
    return this[internal];
  }

  clear(color: number): void {
    this[internal].surface.pixels.fill(colorOf(color, depthOf(this[internal])));
  }

  getPixel(x: number, y: number): number {
    const image = this[internal];
    const [found] = pixelsIn(image, x, y, 1, 1);
    return found ? codeOf(image.surface.pixels[found.at], depthOf(image)) : 0;
  }

  setPixel(x: number, y: number, color: number): void {
    const image = this[internal];
    for (const { at } of pixelsIn(image, x, y, 1, 1)) image.surface.pixels[at] = colorOf(color, depthOf(image));
  }

  getPixelBytes(pixels: ByteArray, x: number, y: number, width: number, height: number): void {
    const image = this[internal];
    const grid = gridFor(image, pixels, x, width, height);
    for (const { at, across, down } of pixelsIn(image, x, y, width, height)) {
      grid.set(across, down, codeOf(image.surface.pixels[at], depthOf(image)));
    }
  }

  setPixels(pixels: ByteArray, x: number, y: number, width: number, height: number): void {
    const image = this[internal];
    const grid = gridFor(image, pixels, x, width, height);
    for (const { at, across, down } of pixelsIn(image, x, y, width, height)) {
      image.surface.pixels[at] = colorOf(grid.get(across, down), depthOf(image));
    }
  }

  /** Shows the image at once, as a frame, if a Canvas has the screen. */
  blitToScreen(x: number, y: number): void {
    const painter = PAINTER.current();
    const stage = STAGE.current();
    const { surface, opacity } = this[internal];
    const view = stage.shown;
    if (!(view instanceof CanvasView)) return;
    painter.turnTo(view);
    drawRegion(new Pen(painter.back), surface, opacity, 0, 0, surface.width, surface.height, 0, x, y);
    painter.flush(view, painter.back, x, y, x + surface.width, y + surface.height);
  }
}

/** Siemens' drawing methods take either kind of image. */
export const imageOf = (image: Image | ExtendedImage) => (image instanceof ExtendedImage ? image[internal] : image);

const depthOf = (image: Image): Depth => (image.opacity === "opaque" ? 1 : 2);

function gridFor(image: Image, bytes: ByteArray, x: number, width: number, height: number) {
  checkWholeBytes(x, "x");
  return bitmapGrid(bytes, depthOf(image), checkWholeBytes(width, "the width"), height);
}

function pixelsIn({ surface }: Image, x: number, y: number, width: number, height: number) {
  const found: { at: number; across: number; down: number }[] = [];
  for (let row = Math.max(y, 0); row < Math.min(y + height, surface.height); row++) {
    charge("blend", Math.min(width, surface.width));
    for (let column = Math.max(x, 0); column < Math.min(x + width, surface.width); column++) {
      found.push({ at: row * surface.width + column, across: column - x, down: row - y });
    }
  }
  return found;
}

declare({
  host: ExtendedImage,
  java: `class com.siemens.mp.game.ExtendedImage @api(siemens)
    new(Image)
    Image getImage()
    void clear(byte)
    int getPixel(int, int)
    void setPixel(int, int, byte)
    void getPixelBytes(byte[], int, int, int, int)
    void setPixels(byte[], int, int, int, int)
    void blitToScreen(int, int) @cost(2000)`,
  saved: { version: 1, fields: { [internal]: "Image" } },
});
