import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { opacityOf } from "../../../raster/alpha.ts";
import { Int } from "../../cldc/Int.ts";
import type { ByteArray } from "../../cldc/io/InputStream.ts";
import { Font } from "../../midp/lcdui/Font.ts";
import type { Graphics } from "../../midp/lcdui/Graphics.ts";
import { Image, newSurface } from "../../midp/lcdui/Image.ts";
import { decodeBytes } from "../../midp/lcdui/imageFiles.ts";
import { checkRange } from "../common/effects.ts";
import { DirectGraphics } from "./DirectGraphics.ts";
import { shownAlphas } from "./translucence.ts";

export class DirectUtils {
  static readonly STYLE_LIGHT = 64;

  /** The nearest in height of the phone's three sizes. */
  static getFont(face: number, style: number, height: number): Font {
    checkRange(height, 0, Int.MAX_VALUE, "the height");
    const distance = (font: Font) => Math.abs(font.getHeight() - height);
    return [Font.SIZE_SMALL, Font.SIZE_MEDIUM, Font.SIZE_LARGE]
      .map((size) => Font.getFont(face, style & ~DirectUtils.STYLE_LIGHT, size))
      .reduce((best, font) => (distance(font) < distance(best) ? font : best));
  }

  static getDirectGraphics(g: Graphics): DirectGraphics {
    return new DirectGraphics(notNull(g, "the Graphics"));
  }

  /** Unlike MIDP's mutable images, these keep their transparency. */
  static createImage(width: number, height: number, argbColor: number): Image;
  static createImage(imageData: ByteArray, imageOffset: number, imageLength: number): Image;
  static createImage(source: number | ByteArray, second: number, third: number): Image {
    const surface =
      typeof source === "number"
        ? newSurface(source, second, (shownAlphas()[third >>> 24] << 24) | (third & 0xffffff))
        : decodeBytes(notNull(source, "the data"), [second, third]);
    if (opacityOf(surface) !== "opaque") surface.keepsAlpha = true;
    return Image.of(surface, true);
  }
}

declare({
  host: DirectUtils,
  java: `class com.nokia.mid.ui.DirectUtils @api(nokia-ui)
    static DirectGraphics getDirectGraphics(Graphics)
    static Font getFont(int, int, int)
    static Image createImage(int, int, int)
    static Image createImage(byte[], int, int)`,
});
