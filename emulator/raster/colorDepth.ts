/** How many colours a screen shows. */
export type ColorCount = 2 | 4096 | 65536 | 262144 | 16777216;

/** Perceived brightness from 0 to 255, by the weights of ITU-R BT.601. A grey keeps its own value. */
export function luminance(rgb: number): number {
  return (((rgb >> 16) & 0xff) * 77 + ((rgb >> 8) & 0xff) * 150 + (rgb & 0xff) * 29) >> 8;
}

// Each channel's top bits are repeated in place of those it loses, so that white stays white.
const to444 = (argb: number) => (argb & 0xfff0f0f0) | ((argb >> 4) & 0x0f0f0f);
const to565 = (argb: number) => (argb & 0xfff8fcf8) | ((argb >> 5) & 0x070007) | ((argb >> 6) & 0x000300);
const to666 = (argb: number) => (argb & 0xfffcfcfc) | ((argb >> 6) & 0x030303);
const toBlackOrWhite = (argb: number) => (luminance(argb) < 128 ? argb & 0xff000000 : argb | 0xffffff);

/** The colour that a screen shows for `argb`. Alpha is kept. */
export function reduceColor(argb: number, colors: ColorCount): number {
  if (colors === 65536) return to565(argb);
  if (colors === 4096) return to444(argb);
  if (colors === 262144) return to666(argb);
  return colors === 2 ? toBlackOrWhite(argb) : argb | 0;
}

/** `reduceColor` for every pixel, in place. A loop for each depth keeps each one tight. */
export function reduceColors(pixels: Int32Array, colors: ColorCount): void {
  const { length } = pixels;
  if (colors === 65536) for (let at = 0; at < length; at++) pixels[at] = to565(pixels[at]);
  else if (colors === 4096) for (let at = 0; at < length; at++) pixels[at] = to444(pixels[at]);
  else if (colors === 262144) for (let at = 0; at < length; at++) pixels[at] = to666(pixels[at]);
  else if (colors === 2) for (let at = 0; at < length; at++) pixels[at] = toBlackOrWhite(pixels[at]);
}
