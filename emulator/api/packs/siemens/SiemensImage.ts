import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { ArrayIndexOutOfBoundsException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { cutRegion, FLIP_X, FLIP_Y } from "../../../raster/blit.ts";
import { IOException } from "../../cldc/io/exceptions.ts";
import type { ByteArray } from "../../cldc/io/InputStream.ts";
import { Image, newSurface } from "../../midp/lcdui/Image.ts";
import { decodeResource } from "../../midp/lcdui/imageFiles.ts";
import { Phone } from "../../midp/Phone.ts";
import { PixelGrid } from "../common/PixelGrid.ts";
import { RGB_332 } from "../nokia/pixelFormats.ts";
import { readBitmap } from "./bitmaps.ts";

const TRANSPARENT_BYTE = 0xc0;

/** The static methods of `com.siemens.mp.ui.Image`, which make and change MIDP's images. */
export class SiemensImage {
  static readonly COLOR_BMP_8BIT = 5;

  static createImageFromBitmap(bytes: ByteArray, width: number, height: number): Image {
    return Image.of(readBitmap(bytes, 1, width, height));
  }

  static createTransparentImageFromBitmap(bytes: ByteArray, width: number, height: number): Image {
    return Image.of(Object.assign(readBitmap(bytes, 2, width, height), { keepsAlpha: true }));
  }

  static createRGBImage(bytes: ByteArray, width: number, height: number, type: number): Image {
    if (type !== SiemensImage.COLOR_BMP_8BIT) throw new IOException(`${type} is not a type of bitmap`);
    if (width <= 0 || height <= 0) throw new ArrayIndexOutOfBoundsException(`an image cannot be ${width}×${height}`);
    new PixelGrid(notNull(bytes, "the bitmap"), 8, 0, width).check(width, height);
    const surface = newSurface(width, height);
    surface.pixels.forEach((_, at, pixels) => {
      if ((bytes[at] & 255) !== TRANSPARENT_BYTE) pixels[at] = RGB_332.toArgb(bytes[at]);
    });
    return Image.of(surface);
  }

  static createImageWithoutScaling(name: string): Image {
    return Image.createImage(name);
  }

  /** Shrinks an image that is larger than the screen, and keeps its shape. */
  static createImageWithScaling(name: string): Image {
    const large = decodeResource(notNull(name, "the name"));
    const { width, height } = large;
    const { screen } = Phone.current().device;
    const step = Math.max(1, width / screen.width, height / screen.height);
    const small = newSurface(Math.max(1, Math.round(width / step)), Math.max(1, Math.round(height / step)));
    small.pixels.forEach((_, at) => {
      const [x, y] = [at % small.width, Math.floor(at / small.width)];
      small.pixels[at] = large.pixels[Math.floor(y * step) * width + Math.floor(x * step)];
    });
    return Image.of(small);
  }

  static mirrorImageHorizontally(image: Image): void {
    mirror(image, FLIP_X);
  }

  static mirrorImageVertically(image: Image): void {
    mirror(image, FLIP_Y);
  }
}

function mirror(image: Image, transform: number): void {
  const { surface } = notNull(image, "the image");
  const mirrored = cutRegion(surface, 0, 0, surface.width, surface.height, transform);
  surface.pixels.set(mirrored.pixels);
}

declare({
  host: SiemensImage,
  java: `class com.siemens.mp.ui.Image @api(siemens)
    static javax.microedition.lcdui.Image createImageFromBitmap(byte[], int, int)
    static javax.microedition.lcdui.Image createTransparentImageFromBitmap(byte[], int, int)
    static javax.microedition.lcdui.Image createRGBImage(byte[], int, int, int) throws IOException
    static javax.microedition.lcdui.Image createImageWithScaling(String) throws IOException
    static javax.microedition.lcdui.Image createImageWithoutScaling(String) throws IOException
    static void mirrorImageHorizontally(javax.microedition.lcdui.Image)
    static void mirrorImageVertically(javax.microedition.lcdui.Image)`,
});
