import { declare } from "../../../jvm/declarations/ApiClass.ts";
import type { Executable } from "../../../jvm/declarations/Declaration.ts";
import { ArrayIndexOutOfBoundsException, IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { charge } from "../../../kernel/work.ts";
import { OPAQUE } from "../../../raster/alpha.ts";
import { FLIP_X, FLIP_Y, SWAP_AXES } from "../../../raster/blit.ts";
import { layPixels } from "../../../raster/laying.ts";
import { Pen } from "../../../raster/Pen.ts";
import type { ByteArray } from "../../cldc/io/InputStream.ts";
import type { Graphics } from "../../midp/lcdui/Graphics.ts";
import type { Image } from "../../midp/lcdui/Image.ts";
import { Phone } from "../../midp/Phone.ts";
import { type PixelArray, PixelGrid } from "../common/PixelGrid.ts";
import { PIXEL_FORMATS, type PixelFormat, widen } from "./pixelFormats.ts";
import { drawPolygon, extentOf, fillPolygon } from "./polygons.ts";
import { AlphaWash, shownAlphas } from "./translucence.ts";

/** Nokia turns anticlockwise, where MIDP turns clockwise. */
const TURNS = new Map([
  [0, 0],
  [90, SWAP_AXES | FLIP_X],
  [180, FLIP_X | FLIP_Y],
  [270, SWAP_AXES | FLIP_Y],
]);

type Triangle = [x1: number, y1: number, x2: number, y2: number, x3: number, y3: number, argb: number];
type Polygon = [
  xPoints: Int32Array,
  xOffset: number,
  yPoints: Int32Array,
  yOffset: number,
  count: number,
  argb: number,
];
type Region = [offset: number, scanLength: number, x: number, y: number, width: number, height: number];

/** Another way to draw with a Graphics. It keeps no state, so the two always agree on clip, origin and colour. */
export class DirectGraphics {
  static readonly FLIP_HORIZONTAL = 0x2000;
  static readonly FLIP_VERTICAL = 0x4000;
  static readonly ROTATE_90 = 90;
  static readonly ROTATE_180 = 180;
  static readonly ROTATE_270 = 270;
  static readonly TYPE_BYTE_1_GRAY = 1;
  static readonly TYPE_BYTE_1_GRAY_VERTICAL = -1;
  static readonly TYPE_BYTE_2_GRAY = 2;
  static readonly TYPE_BYTE_4_GRAY = 4;
  static readonly TYPE_BYTE_8_GRAY = 8;
  static readonly TYPE_BYTE_332_RGB = 332;
  static readonly TYPE_USHORT_4444_ARGB = 4444;
  static readonly TYPE_USHORT_444_RGB = 444;
  static readonly TYPE_USHORT_555_RGB = 555;
  static readonly TYPE_USHORT_1555_ARGB = 1555;
  static readonly TYPE_USHORT_565_RGB = 565;
  static readonly TYPE_INT_888_RGB = 888;
  static readonly TYPE_INT_8888_ARGB = 8888;

  constructor(private readonly g: Graphics) {}

  setARGBColor(argb: number): void {
    this.g.setColor(argb);
    this.g.wash = washFor(argb);
  }

  getAlphaComponent(): number {
    return this.g.wash instanceof AlphaWash ? this.g.wash.alpha : 255;
  }

  /** Games pass this to the `short[]` form of `getPixels` on any colour phone, so it never needs more than 16 bits. */
  getNativePixelFormat(): number {
    const { colors } = Phone.current().device.screen;
    if (colors === 2) return DirectGraphics.TYPE_BYTE_1_GRAY_VERTICAL;
    return colors === 4096 ? DirectGraphics.TYPE_USHORT_4444_ARGB : DirectGraphics.TYPE_USHORT_565_RGB;
  }

  drawImage(img: Image, x: number, y: number, anchor: number, manipulation: number): void {
    const { width, height } = notNull(img, "the image").surface;
    this.g.placeImage(img, 0, 0, width, height, transformOf(manipulation), x, y, anchor, "DirectGraphics.drawImage");
  }

  drawTriangle(...[x1, y1, x2, y2, x3, y3, argb]: Triangle): void {
    this.shape(drawPolygon, Int32Array.of(x1, x2, x3), Int32Array.of(y1, y2, y3), argb);
  }

  fillTriangle(...[x1, y1, x2, y2, x3, y3, argb]: Triangle): void {
    this.shape(fillPolygon, Int32Array.of(x1, x2, x3), Int32Array.of(y1, y2, y3), argb);
  }

  drawPolygon(...[xPoints, xOffset, yPoints, yOffset, count, argb]: Polygon): void {
    this.shape(drawPolygon, points(xPoints, xOffset, count), points(yPoints, yOffset, count), polygonColor(argb));
  }

  fillPolygon(...[xPoints, xOffset, yPoints, yOffset, count, argb]: Polygon): void {
    const xs = points(xPoints, xOffset, count);
    const ys = points(yPoints, yOffset, count);
    if (Phone.current().hasQuirk("polygons-vanish-at-edge") && xs.some((x, at) => x < 1 || ys[at] < 1)) return;
    this.shape(fillPolygon, xs, ys, polygonColor(argb));
  }

  /** Bytes come with a mask or null. Shorts and ints come with whether their own alpha counts. */
  drawPixels(
    pixels: PixelArray,
    transparency: ByteArray | null | boolean,
    ...[offset, scanLength, x, y, width, height, manipulation, type]: [...Region, manipulation: number, format: number]
  ): void {
    const format = formatOf(pixels, type);
    const transform = transformOf(manipulation);
    const [colors, mask] = gridsOf(pixels, transparency, format, [offset, scanLength, x, y, width, height]);
    const alphas = shownAlphas();
    const isTurned = (transform & SWAP_AXES) !== 0;
    const left = (x + this.g.getTranslateX()) | 0;
    const top = (y + this.g.getTranslateY()) | 0;
    layPixels(this.g.pen, left, top, isTurned ? height : width, isTurned ? width : height, (column, row) => {
      const across = isTurned ? row : column;
      const down = isTurned ? column : row;
      const fromX = transform & FLIP_X ? width - 1 - across : across;
      const fromY = transform & FLIP_Y ? height - 1 - down : down;
      const argb = format.toArgb(colors.get(fromX, fromY));
      const alpha = mask ? widen(mask.get(fromX, fromY), format.bits) : transparency ? argb >>> 24 : 255;
      return (alphas[alpha] << 24) | (argb & 0xffffff);
    });
  }

  /** Only bytes have a mask. What lies outside the destination is left as it is in the arrays. */
  getPixels(
    pixels: PixelArray,
    transparencyMask: ByteArray | null,
    ...[offset, scanLength, x, y, width, height, type]: [...Region, format: number]
  ): void {
    const format = formatOf(pixels, type);
    if (x < 0 || y < 0) throw new IllegalArgumentException(`a region cannot start at (${x}, ${y})`);
    const [colors, mask] = gridsOf(pixels, transparencyMask, format, [offset, scanLength, x, y, width, height]);
    const { surface } = this.g.pen;
    charge("blend", Math.min(width, surface.width) * Math.min(height, surface.height));
    const solid = surface.keepsAlpha ? 0 : OPAQUE;
    const left = (x + this.g.getTranslateX()) | 0;
    const top = (y + this.g.getTranslateY()) | 0;
    for (let row = Math.max(top, 0); row < Math.min(top + height, surface.height); row++) {
      for (let column = Math.max(left, 0); column < Math.min(left + width, surface.width); column++) {
        const argb = surface.pixels[row * surface.width + column] | solid;
        colors.set(column - left, row - top, format.fromArgb(argb));
        mask?.set(column - left, row - top, Math.ceil(((argb >>> 24) * ((1 << format.bits) - 1)) / 255));
      }
    }
  }

  private shape(draw: typeof drawPolygon, xPoints: Int32Array, yPoints: Int32Array, argb: number): void {
    if (xPoints.length === 0) return;
    const xs = xPoints.map((x) => x + this.g.getTranslateX());
    const ys = yPoints.map((y) => y + this.g.getTranslateY());
    const pen = Object.assign(new Pen(this.g.pen.surface), this.g.pen, { color: OPAQUE | argb });
    const wash = washFor(argb);
    draw(wash?.open(pen) ?? pen, xs, ys);
    const [across, down] = [extentOf(xs), extentOf(ys)];
    wash?.close(pen, across.least, down.least, across.most - across.least + 1, down.most - down.least + 1);
  }
}

const washFor = (argb: number) => (argb >>> 24 === 255 ? undefined : new AlphaWash(argb >>> 24));

const polygonColor = (argb: number) => (Phone.current().hasQuirk("polygons-ignore-alpha") ? OPAQUE | argb : argb);

/** The flips come after the turn, so a quarter turn makes each act on the source's other axis. */
function transformOf(manipulation: number): number {
  const { FLIP_HORIZONTAL, FLIP_VERTICAL } = DirectGraphics;
  const turn = TURNS.get(manipulation & ~(FLIP_HORIZONTAL | FLIP_VERTICAL));
  if (turn === undefined) throw new IllegalArgumentException(`${manipulation} is not a manipulation`);
  const [across, down] = turn & SWAP_AXES ? [FLIP_Y, FLIP_X] : [FLIP_X, FLIP_Y];
  return turn ^ (manipulation & FLIP_HORIZONTAL ? across : 0) ^ (manipulation & FLIP_VERTICAL ? down : 0);
}

function points(array: Int32Array, offset: number, count: number): Int32Array {
  const { length } = notNull(array, "the array of points");
  if (offset >= 0 && offset + count <= length) return array.subarray(offset, offset + Math.max(count, 0));
  throw new ArrayIndexOutOfBoundsException(`${count} points from ${offset} are not within an array of ${length}`);
}

function formatOf(pixels: PixelArray, type: number): PixelFormat {
  const elementBits = notNull(pixels, "the pixel array").BYTES_PER_ELEMENT * 8;
  const format = PIXEL_FORMATS.get(type);
  if (format && Math.max(format.bits, 8) === elementBits) return format;
  throw new IllegalArgumentException(`${type} is not a pixel format for an array of ${elementBits}-bit values`);
}

function gridsOf(
  pixels: PixelArray,
  mask: ByteArray | null | boolean,
  { bits, isVertical }: PixelFormat,
  [offset, scanLength, , , width, height]: Region,
): [PixelGrid, PixelGrid | undefined] {
  if (width < 0 || height < 0) throw new IllegalArgumentException(`a region cannot be ${width}×${height}`);
  const grid = (array: PixelArray) => new PixelGrid(array, bits, offset, scanLength, isVertical).check(width, height);
  return [grid(pixels), mask && mask !== true ? grid(mask) : undefined];
}

const getUnmaskedPixels: Executable = (self, pixels, ...rest) => self.getPixels(pixels, null, ...rest);

declare({
  host: DirectGraphics,
  java: `interface com.nokia.mid.ui.DirectGraphics @api(nokia-ui) @cost(30)
    void setARGBColor(int)
    int getAlphaComponent()
    int getNativePixelFormat()
    void drawImage(Image, int, int, int, int)
    void drawTriangle(int, int, int, int, int, int, int)
    void fillTriangle(int, int, int, int, int, int, int)
    void drawPolygon(int[], int, int[], int, int, int)
    void fillPolygon(int[], int, int[], int, int, int)
    void drawPixels(byte[], byte[], int, int, int, int, int, int, int, int)
    void drawPixels(short[], boolean, int, int, int, int, int, int, int, int)
    void drawPixels(int[], boolean, int, int, int, int, int, int, int, int)
    void getPixels(byte[], byte[], int, int, int, int, int, int, int)`,
  natives: {
    "void getPixels(short[], int, int, int, int, int, int, int)": getUnmaskedPixels,
    "void getPixels(int[], int, int, int, int, int, int, int)": getUnmaskedPixels,
  },
});

declare({
  host: DirectGraphics,
  java: "private class com.nokia.mid.ui.PhoneDirectGraphics implements DirectGraphics @api(nokia-ui)",
  saved: { version: 1, fields: { g: "Graphics" } },
});
