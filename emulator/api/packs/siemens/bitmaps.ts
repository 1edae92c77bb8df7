import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { OPAQUE } from "../../../raster/alpha.ts";
import { luminance } from "../../../raster/colorDepth.ts";
import { Surface } from "../../../raster/Surface.ts";
import type { ByteArray } from "../../cldc/io/InputStream.ts";
import { HEAP } from "../../midp/Heap.ts";
import { type Image, newSurface } from "../../midp/lcdui/Image.ts";
import { PixelGrid } from "../common/PixelGrid.ts";

export const WHITE = -1;
export const BLACK = OPAQUE;
const CLEAR = 0;

/** Siemens' bitmaps have one bit to a pixel, or two if they can be transparent. */
export type Depth = 1 | 2;

const PALETTES = { 1: [WHITE, BLACK], 2: [CLEAR, WHITE, BLACK, BLACK] };

export const colorOf = (code: number, depth: Depth) => PALETTES[depth][code & (2 * depth - 1)];

export function codeOf(argb: number, depth: Depth): number {
  if (depth === 2 && argb >>> 24 === 0) return 0;
  return (luminance(argb) < 128 ? 1 : 0) + depth - 1;
}

/** Each row begins on a byte of its own. */
export function bitmapGrid(bytes: ByteArray, depth: Depth, width: number, height: number): PixelGrid {
  const scanLength = (Math.ceil((width * depth) / 8) * 8) / depth;
  return new PixelGrid(notNull(bytes, "the bitmap"), depth, 0, scanLength).check(width, height);
}

export function readBitmap(bytes: ByteArray, depth: Depth, width: number, height: number): Surface {
  const surface = newSurface(width, height);
  const grid = bitmapGrid(bytes, depth, width, height);
  surface.pixels.forEach((_, at, pixels) => {
    pixels[at] = colorOf(grid.get(at % width, Math.floor(at / width)), depth);
  });
  return surface;
}

export function opaqueSurfaceOf(image: Image): Surface {
  if (notNull(image, "the image").opacity !== "opaque")
    throw new IllegalArgumentException("the image has transparency");
  return image.surface;
}

/** A copy that is clear wherever the mask is white. */
export function applyMask({ width, height, pixels }: Surface, mask: Surface | null): Surface {
  if (mask && (mask.width !== width || mask.height !== height)) {
    throw new IllegalArgumentException(`the mask is ${mask.width}×${mask.height}, and the image ${width}×${height}`);
  }
  const masked = new Surface(
    width,
    height,
    pixels.map((pixel, at) => (mask && !codeOf(mask.pixels[at], 1) ? CLEAR : pixel)),
  );
  HEAP.current().allocate(masked);
  return masked;
}

export function checkWholeBytes(pixels: number, name: string): number {
  if (pixels % 8 !== 0) throw new IllegalArgumentException(`${name} is ${pixels}, which is not a multiple of 8`);
  return pixels;
}
