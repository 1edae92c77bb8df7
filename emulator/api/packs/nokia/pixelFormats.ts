import { OPAQUE } from "../../../raster/alpha.ts";
import { luminance } from "../../../raster/colorDepth.ts";

export interface PixelFormat {
  /** How many bits a pixel takes in its array. */
  readonly bits: number;
  /** Whether a byte holds a column of eight pixels. */
  readonly isVertical?: boolean;
  toArgb(value: number): number;
  fromArgb(argb: number): number;
}

/** A channel of `bits` bits as one of eight. */
export const widen = (value: number, bits: number) =>
  Math.round(((value & ((1 << bits) - 1)) * 255) / ((1 << bits) - 1));

function channels(bits: number, a: number, r: number, g: number, b: number): PixelFormat {
  const narrow = (channel: number, size: number) => (channel & 255) >> (8 - size);
  return {
    bits,
    toArgb: (value) =>
      (a === 0 ? OPAQUE : widen(value >> (r + g + b), a) << 24) |
      (widen(value >> (g + b), r) << 16) |
      (widen(value >> b, g) << 8) |
      widen(value, b),
    fromArgb: (argb) =>
      (narrow(argb >> 24, a) << (r + g + b)) |
      (narrow(argb >> 16, r) << (g + b)) |
      (narrow(argb >> 8, g) << b) |
      narrow(argb, b),
  };
}

const greys = (bits: number): PixelFormat => ({
  bits,
  toArgb: (value) => OPAQUE | (widen(value, bits) * 0x010101),
  fromArgb: (argb) => luminance(argb) >> (8 - bits),
});

/** A pixel that is on is black, as on the LCD. */
const ON_OR_OFF: PixelFormat = {
  bits: 1,
  toArgb: (value) => (value ? OPAQUE : -1),
  fromArgb: (argb) => (luminance(argb) < 128 ? 1 : 0),
};

export const RGB_332 = channels(8, 0, 3, 3, 2);

/** By the values of DirectGraphics' `TYPE_` constants. */
export const PIXEL_FORMATS = new Map<number, PixelFormat>([
  [1, ON_OR_OFF],
  [-1, { ...ON_OR_OFF, isVertical: true }],
  [2, greys(2)],
  [4, greys(4)],
  [8, greys(8)],
  [332, RGB_332],
  [4444, channels(16, 4, 4, 4, 4)],
  [444, channels(16, 0, 4, 4, 4)],
  [555, channels(16, 0, 5, 5, 5)],
  [1555, channels(16, 1, 5, 5, 5)],
  [565, channels(16, 0, 5, 6, 5)],
  [888, { bits: 32, toArgb: (value) => OPAQUE | value, fromArgb: (argb) => argb & 0xffffff }],
  [8888, { bits: 32, toArgb: (value) => value, fromArgb: (argb) => argb }],
]);
