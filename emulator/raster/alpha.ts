/** What a set of pixels needs: plain copying, skipping the clear ones, or blending. */
export type Opacity = "opaque" | "keyed" | "translucent";

export type AlphaLevels = 2 | 4 | 16 | 256;

export const OPAQUE = 0xff000000 | 0;
export const WHITE = 0xffffffff | 0;

/** With two levels, whatever is not opaque is clear. With more, what was in between stays in between. */
const alphaTable = (levels: AlphaLevels) =>
  Uint8Array.from({ length: 256 }, (_, alpha) => {
    if (alpha === 0 || alpha === 255) return alpha;
    const step = 255 / (levels - 1);
    return Math.min(Math.max(Math.round(alpha / step), 1), levels - 2) * step;
  });

/** For each number of levels, what each alpha value becomes. */
export const ALPHA_TABLES = { 2: alphaTable(2), 4: alphaTable(4), 16: alphaTable(16), 256: alphaTable(256) };

export function reduceAlpha(pixels: Int32Array, levels: AlphaLevels): void {
  const table = ALPHA_TABLES[levels];
  for (let at = 0; at < pixels.length; at++) pixels[at] = (table[pixels[at] >>> 24] << 24) | (pixels[at] & 0xffffff);
}

export function opacityOf(pixels: Int32Array): Opacity {
  let opacity: Opacity = "opaque";
  for (let at = 0; at < pixels.length; at++) {
    const alpha = pixels[at] >>> 24;
    if (alpha === 0) opacity = "keyed";
    else if (alpha !== 255) return "translucent";
  }
  return opacity;
}

/** Lays `source` over an opaque pixel, rounding each channel to the nearest value. Red and blue share a multiplication. */
export function blend(source: number, under: number, alpha: number): number {
  const rest = 255 - alpha;
  const redBlue = (Math.imul(source & 0xff00ff, alpha) + Math.imul(under & 0xff00ff, rest) + 0x800080) | 0;
  const green = (Math.imul(source & 0xff00, alpha) + Math.imul(under & 0xff00, rest) + 0x8000) >> 8;
  // Alpha is a literal, since a bundler makes `OPAQUE` a variable that would be read for each pixel.
  return (0xff << 24) | (((redBlue + ((redBlue >> 8) & 0xff00ff)) >> 8) & 0xff00ff) | ((green + (green >> 8)) & 0xff00);
}

/** As `blend`, over a pixel that may not be opaque. */
export function blendOverAlpha(source: number, under: number, alpha: number): number {
  const total = alpha + ((under >>> 24) * (255 - alpha)) / 255;
  return (Math.round(total) << 24) | (blend(source, under, Math.round((alpha * 255) / total)) & 0xffffff);
}
