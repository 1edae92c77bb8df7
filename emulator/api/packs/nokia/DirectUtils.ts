import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { opacityOf } from "../../../raster/alpha.ts";
import type { ByteArray } from "../../cldc/io/InputStream.ts";
import type { Graphics } from "../../midp/lcdui/Graphics.ts";
import { Image, newSurface } from "../../midp/lcdui/Image.ts";
import { decodeBytes } from "../../midp/lcdui/imageFiles.ts";
import { DirectGraphics } from "./DirectGraphics.ts";
import { shownAlphas } from "./translucence.ts";

export class DirectUtils {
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
    static Image createImage(int, int, int)
    static Image createImage(byte[], int, int)`,
});
