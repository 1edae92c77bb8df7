import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException, IllegalStateException, OutOfMemoryError } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { charge } from "../../../kernel/work.ts";
import { type Opacity, opacityOf, reduceAlpha, WHITE } from "../../../raster/alpha.ts";
import { cutRegion } from "../../../raster/blit.ts";
import { filledSurface } from "../../../raster/rectangles.ts";
import { copyOf, copyRun, surfaceOf } from "../../../raster/rows.ts";
import { MAX_PIXELS, type Surface } from "../../../raster/Surface.ts";
import { asInt } from "../../cldc/arguments.ts";
import type { ByteArray, InputStream } from "../../cldc/io/InputStream.ts";
import { HEAP } from "../Heap.ts";
import { Phone } from "../Phone.ts";
import { Graphics } from "./Graphics.ts";
import { decodeBytes, decodeResource, decodeStream } from "./imageFiles.ts";
import { checkRegion, checkRows, checkTransform, type IntArray } from "./pixelArguments.ts";

const CREATE = "Image.createImage";

export class Image {
  /** @internal */
  readonly surface: Surface;
  /** @internal */
  readonly opacity: Opacity;
  /** @internal What the porting lab calls it. */
  name: string;
  private readonly mutable: boolean;

  private constructor(surface: Surface, mutable = false) {
    const { device } = Phone.current();
    const heap = HEAP.current();
    heap.allocate(surface);
    const opacity = mutable && !surface.keepsAlpha ? "opaque" : opacityOf(surface);
    if (opacity === "translucent") reduceAlpha(surface, device.screen.alphaLevels);
    this.surface = surface;
    this.opacity = surface.keepsAlpha ? "translucent" : opacity === "translucent" ? opacityOf(surface) : opacity;
    this.mutable = mutable;
    this.name = `of ${surface.width}×${surface.height}`;
  }

  /** A white image to draw on. Every other form gives an immutable image. */
  static createImage(width: number, height: number): Image;
  static createImage(nameOrSource: string | Image | InputStream): Image;
  static createImage(imageData: ByteArray, imageOffset: number, imageLength: number): Image;
  static createImage(image: Image, x: number, y: number, width: number, height: number, transform: number): Image;
  static createImage(source: number | string | Image | InputStream | ByteArray, ...rest: number[]): Image {
    notNull(source, "the image's source");
    const numbers = rest.map((value) => asInt(value, CREATE));
    if (typeof source === "number") return new Image(newSurface(asInt(source, CREATE), numbers[0], WHITE), true);
    if (source instanceof Image) {
      if (numbers.length > 0) return new Image(cut(source.surface, numbers));
      return source.mutable ? new Image(copyOf(source.surface)) : source;
    }
    if (typeof source === "string") return Object.assign(new Image(decodeResource(source)), { name: source });
    if ("read" in source) return new Image(decodeStream(source));
    return new Image(decodeBytes(source, numbers));
  }

  /** @internal An image of the phone's own making. */
  static of(surface: Surface, mutable = false): Image {
    return new Image(surface, mutable);
  }

  static createRGBImage(rgb: IntArray, width: number, height: number, processAlpha: boolean): Image {
    notNull(rgb, "the pixel array");
    width = asInt(width, "Image.createRGBImage");
    height = asInt(height, "Image.createRGBImage");
    checkSize(width, height);
    checkRows(rgb, 0, width, width, height);
    checkLimit(width, height);
    return new Image(surfaceOf(rgb, width, height, processAlpha));
  }

  getGraphics(): Graphics {
    if (!this.mutable) throw new IllegalStateException("an immutable image cannot be drawn on");
    return Graphics.on(this.surface, "image");
  }

  getWidth(): number {
    return this.surface.width;
  }

  getHeight(): number {
    return this.surface.height;
  }

  isMutable(): boolean {
    return this.mutable;
  }

  /** Colours come back with all 24 bits. Only the screen shows fewer. */
  getRGB(
    rgbData: IntArray,
    offset: number,
    scanlength: number,
    x: number,
    y: number,
    width: number,
    height: number,
  ): void {
    const member = "Image.getRGB";
    notNull(rgbData, "the pixel array");
    offset = asInt(offset, member);
    scanlength = asInt(scanlength, member);
    x = asInt(x, member);
    y = asInt(y, member);
    width = asInt(width, member);
    height = asInt(height, member);
    checkRegion(this.surface, x, y, width, height);
    if (width <= 0 || height <= 0) return;
    if (Math.abs(scanlength) < width) {
      throw new IllegalArgumentException(`rows ${width} wide would overlap at a scan length of ${scanlength}`);
    }
    checkRows(rgbData, offset, scanlength, width, height);
    charge("pixel", width * height);
    const { pixels, width: stride } = this.surface;
    if (width === stride && scanlength === stride) copyRun(rgbData, offset, pixels, y * stride, width * height);
    else {
      for (let row = 0; row < height; row++)
        copyRun(rgbData, offset + row * scanlength, pixels, (y + row) * stride + x, width);
    }
  }
}

function checkSize(width: number, height: number): void {
  if (!(width > 0 && height > 0)) throw new IllegalArgumentException(`an image cannot be ${width}×${height}`);
}

function checkLimit(width: number, height: number): void {
  if (width * height > MAX_PIXELS) {
    throw new OutOfMemoryError(`an image of ${width}×${height} is over the limit of ${MAX_PIXELS} pixels`);
  }
}

export function newSurface(width: number, height: number, color = 0): Surface {
  checkSize(width, height);
  checkLimit(width, height);
  return filledSurface(width, height, color);
}

function cut(source: Surface, [x, y, width, height, transform]: number[]): Surface {
  checkSize(width, height);
  checkRegion(source, x, y, width, height);
  return cutRegion(source, x, y, width, height, checkTransform(transform));
}

declare({
  host: Image,
  java: `class javax.microedition.lcdui.Image
    static Image createImage(int, int)
    static Image createImage(Image)
    static Image createImage(String) throws IOException
    static Image createImage(byte[], int, int)
    static Image createImage(Image, int, int, int, int, int) @api(MIDP 2.0)
    static Image createImage(InputStream) throws IOException @api(MIDP 2.0) @waits
    static Image createRGBImage(int[], int, int, boolean) @api(MIDP 2.0)
    Graphics getGraphics()
    int getWidth()
    int getHeight()
    boolean isMutable()
    void getRGB(int[], int, int, int, int, int, int) @api(MIDP 2.0)`,
  saved: {
    version: 1,
    fields: { surface: "Surface", opacity: "'opaque'|'keyed'|'translucent'", name: "string", mutable: "boolean" },
  },
});
