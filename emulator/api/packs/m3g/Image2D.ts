import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalStateException, NullPointerException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { charge } from "../../../kernel/work.ts";
import { OPAQUE, WHITE } from "../../../raster/alpha.ts";
import { Texture } from "../../../raster/mesh/Texture.ts";
import { copyOf } from "../../../raster/rows.ts";
import { Surface } from "../../../raster/Surface.ts";
import { HEAP } from "../../midp/Heap.ts";
import { Image, newSurface } from "../../midp/lcdui/Image.ts";
import { checkArgument, constantIn, longEnough, type Numbers } from "./arguments.ts";
import { Cache } from "./Cache.ts";
import { RGB_BITS } from "./maths/colors.ts";
import { addFields, Object3D, type Object3DState } from "./Object3D.ts";

export interface Image2DState extends Object3DState {
  format: number;
  /** White where the format has no colour, and opaque where it has no alpha. */
  surface: Surface;
  mutable: boolean;
}

export class Image2D extends Object3D {
  static readonly ALPHA = 96;
  static readonly LUMINANCE = 97;
  static readonly LUMINANCE_ALPHA = 98;
  static readonly RGB = 99;
  static readonly RGBA = 100;

  /** @internal */
  declare readonly [internal]: Image2DState;

  constructor(format: number, image: Image);
  /** With no pixels, it is white and mutable. */
  constructor(format: number, width: number, height: number, pixels?: Numbers, palette?: Numbers);
  /** @internal */
  constructor(format: number, decoded: Surface);
  constructor(format: number, source: Image | Surface | number, height = 0, pixels?: Numbers, palette?: Numbers) {
    super();
    if (source === null || pixels === null || palette === null) throw new NullPointerException("the image is null");
    constantIn(format, Image2D.ALPHA, Image2D.RGBA, "image format");
    const mutable = typeof source === "number" && !pixels;
    const surface =
      typeof source === "number"
        ? unpackedImage(format, source | 0, height | 0, pixels, palette)
        : converted(format, source);
    HEAP.current().allocate(surface);
    addFields<Image2D>(this, { format, surface, mutable });
  }

  set(x: number, y: number, width: number, height: number, pixels: Numbers): void {
    const { format, surface, mutable } = this[internal];
    notNull(pixels, "the pixel array");
    if (!mutable) throw new IllegalStateException("an immutable image cannot be changed");
    checkArgument(
      x >= 0 && y >= 0 && width > 0 && height > 0 && x + width <= surface.width && y + height <= surface.height,
      `${width}×${height} pixels at ${x}, ${y} are not within the image`,
    );
    const size = bytesPerPixel(format);
    longEnough(pixels, width * height * size);
    charge("pixel", width * height);
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        surface.pixels[(y + row) * surface.width + x + column] = unpacked(
          format,
          pixels,
          size * (row * width + column),
        );
      }
    }
    noteChange(this);
  }

  isMutable(): boolean {
    return this[internal].mutable;
  }

  getFormat(): number {
    return this[internal].format;
  }

  getWidth(): number {
    return this[internal].surface.width;
  }

  getHeight(): number {
    return this[internal].surface.height;
  }
}

const bytesPerPixel = (format: number) => Math.max(1, format - Image2D.ALPHA);

export const hasAlpha = (format: number) => format !== Image2D.LUMINANCE && format !== Image2D.RGB;

const GRAY = 0x010101;

function unpacked(format: number, bytes: Numbers, at: number): number {
  const first = bytes[at] & 0xff;
  if (format === Image2D.ALPHA) return (first << 24) | RGB_BITS;
  if (format === Image2D.LUMINANCE) return OPAQUE | (first * GRAY);
  if (format === Image2D.LUMINANCE_ALPHA) return (bytes[at + 1] << 24) | (first * GRAY);
  const rgb = (first << 16) | ((bytes[at + 1] & 0xff) << 8) | (bytes[at + 2] & 0xff);
  return (format === Image2D.RGB ? OPAQUE : bytes[at + 3] << 24) | rgb;
}

function unpackedImage(format: number, width: number, height: number, bytes?: Numbers, palette?: Numbers): Surface {
  const size = bytesPerPixel(format);
  if (bytes) longEnough(bytes, width * height * (palette ? 1 : size));
  checkArgument(
    !palette || palette.length >= 256 * size || palette.length % size === 0,
    "the palette ends within a colour",
  );
  const surface = newSurface(width, height, WHITE);
  if (!bytes) return surface;
  const { pixels } = surface;
  for (let at = 0; at < pixels.length; at++) {
    pixels[at] = palette ? unpacked(format, palette, size * (bytes[at] & 0xff)) : unpacked(format, bytes, size * at);
  }
  return surface;
}

function converted(format: number, source: Image | Surface): Surface {
  checkArgument(source instanceof Image || source instanceof Surface, "an Image2D can be made only from an Image");
  const surface = source instanceof Image ? copyOf(source.surface) : source;
  // A mutable Image counts as having no alpha, so its brightness stands in.
  const alphaIsGray = format === Image2D.ALPHA && source instanceof Image && source.isMutable();
  const { pixels } = surface;
  for (let at = 0; at < pixels.length; at++) {
    const argb = pixels[at];
    const gray = Math.round((((argb >> 16) & 0xff) + ((argb >> 8) & 0xff) + (argb & 0xff)) / 3);
    const alpha = alphaIsGray ? gray << 24 : hasAlpha(format) ? argb & OPAQUE : OPAQUE;
    pixels[at] = alpha | (format === Image2D.ALPHA ? RGB_BITS : format < Image2D.RGB ? gray * GRAY : argb & RGB_BITS);
  }
  return surface;
}

const texturesWith = (wantsLevels: boolean) =>
  new Cache(
    ({ [internal]: { surface } }: Image2D) => new Texture(surface.pixels, surface.width, surface.height, wantsLevels),
  );
const plainTextures = texturesWith(false);
const levelledTextures = texturesWith(true);

export const textureOf = (image: Image2D, wantsLevels = false) =>
  (wantsLevels ? levelledTextures : plainTextures).of(image);

/** Must follow any change to its pixels. */
export function noteChange(image: Image2D): void {
  plainTextures.forget(image);
  levelledTextures.forget(image);
}

declare({
  host: Image2D,
  java: `class javax.microedition.m3g.Image2D extends Object3D @api(jsr184)
    new(int, Object)
    new(int, int, int)
    new(int, int, int, byte[])
    new(int, int, int, byte[], byte[])
    void set(int, int, int, int, byte[])
    boolean isMutable()
    int getFormat()
    int getWidth()
    int getHeight()`,
  saved: {
    version: 1,
    fields: { [internal]: { format: "96..100", surface: "Surface", mutable: "boolean" } },
  },
});
