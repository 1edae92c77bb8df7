// What the rasteriser does to single pixels, written as plainly as possible.

export const OPAQUE = 0xff000000 | 0;

export function reduceAlpha(alpha, levels) {
  if (alpha === 0 || alpha === 255) return alpha;
  const step = 255 / (levels - 1);
  return Math.min(Math.max(Math.round(alpha / step), 1), levels - 2) * step;
}

export function opacityOf(pixels) {
  const alphas = [...pixels].map((pixel) => pixel >>> 24).filter((alpha) => alpha !== 255);
  return alphas.length === 0 ? "opaque" : alphas.every((alpha) => alpha === 0) ? "keyed" : "translucent";
}

export function blend(source, under, alpha) {
  const channel = (shift) =>
    Math.round((((source >> shift) & 255) * alpha + ((under >> shift) & 255) * (255 - alpha)) / 255) << shift;
  return OPAQUE | channel(16) | channel(8) | channel(0);
}

export function blendOverAlpha(source, under, alpha) {
  if (alpha === 0) return under;
  const total = alpha + ((under >>> 24) * (255 - alpha)) / 255;
  return (Math.round(total) << 24) | (blend(source, under, Math.round((alpha * 255) / total)) & 0xffffff);
}

const luminance = (rgb) => (((rgb >> 16) & 0xff) * 77 + ((rgb >> 8) & 0xff) * 150 + (rgb & 0xff) * 29) >> 8;

export const REDUCTIONS = {
  2: (argb) => (luminance(argb) < 128 ? argb & OPAQUE : argb | 0xffffff),
  4096: (argb) => (argb & 0xfff0f0f0) | ((argb >> 4) & 0x0f0f0f),
  65536: (argb) => (argb & 0xfff8fcf8) | ((argb >> 5) & 0x070007) | ((argb >> 6) & 0x000300),
  262144: (argb) => (argb & 0xfffcfcfc) | ((argb >> 6) & 0x030303),
  16777216: (argb) => argb,
};
