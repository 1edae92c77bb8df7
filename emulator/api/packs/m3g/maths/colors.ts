import { clamp } from "./vectors.ts";

export const RGB_BITS = 0xffffff;

const byteOf = (share: number) => Math.round(255 * clamp(share, 0, 1));

export const withRgb = (argb: number, [red, green, blue]: readonly number[]) =>
  (argb & ~RGB_BITS) | (byteOf(red) << 16) | (byteOf(green) << 8) | byteOf(blue);

export const withAlpha = (argb: number, alpha: number) => (argb & RGB_BITS) | (byteOf(alpha) << 24);

export const faded = (argb: number, factor: number) => withAlpha(argb, (factor * (argb >>> 24)) / 255);
