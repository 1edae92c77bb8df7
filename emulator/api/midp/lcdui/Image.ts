import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException, IllegalStateException, OutOfMemoryError } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { charge } from "../../../kernel/work.ts";
import { OPAQUE, type Opacity, opacityOf, reduceAlpha, WHITE } from "../../../raster/alpha.ts";
import { cutRegion } from "../../../raster/blit.ts";
import { MAX_PIXELS, Surface } from "../../../raster/Surface.ts";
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
    const opacity = mutable && !surface.keepsAlpha ? "opaque" : opacityOf(surface.pixels);
    if (opacity === "translucent") reduceAlpha(surface.pixels, device.screen.alphaLevels);
    this.surface = surface;
    this.opacity = surface.keepsAlpha ? "translucent" : opacity === "translucent" ? opacityOf(surface.pixels) : opacity;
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
    if (typeof source === "number") {
      const surface = newSurface(asInt(source, CREATE), numbers[0]);
      surface.pixels.fill(WHITE);
      return new Image(surface, true);
    }
    if (source instanceof Image) {
      if (numbers.length > 0) return new Image(cut(source.surface, numbers));
      const { width, height, pixels } = source.surface;
      return source.mutable ? new Image(new Surface(width, height, pixels.slice())) : source;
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
    const surface = newSurface(width, height);
    const alpha = processAlpha ? 0 : OPAQUE;
    for (let at = 0; at < surface.pixels.length; at++) surface.pixels[at] = rgb[at] | alpha;
    return new Image(surface);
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
    for (let row = 0; row < height; row++) {
      const from = (y + row) * stride + x;
      const to = offset + row * scanlength;
      for (let column = 0; column < width; column++) rgbData[to + column] = pixels[from + column];
    }
  }
}

function checkSize(width: number, height: number): void {
  if (!(width > 0 && height > 0)) throw new IllegalArgumentException(`an image cannot be ${width}×${height}`);
}

export function newSurface(width: number, height: number): Surface {
  checkSize(width, height);
  if (width * height > MAX_PIXELS) {
    throw new OutOfMemoryError(`an image of ${width}×${height} is over the limit of ${MAX_PIXELS} pixels`);
  }
  return new Surface(width, height);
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
});
