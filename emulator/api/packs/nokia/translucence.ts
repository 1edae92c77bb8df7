import { charge } from "../../../kernel/work.ts";
import { ALPHA_TABLES, blend, blendOverAlpha, OPAQUE } from "../../../raster/alpha.ts";
import { Pen } from "../../../raster/Pen.ts";
import { Surface } from "../../../raster/Surface.ts";
import type { Wash } from "../../midp/lcdui/Graphics.ts";
import { Phone } from "../../midp/Phone.ts";

const ALL_OR_NOTHING = new Uint8Array(256).fill(255, 1);

/** What each alpha becomes on this phone. Where it cannot blend, MIDP rounds down to clear, and Nokia up to opaque. */
export function shownAlphas(): Uint8Array {
  const { alphaLevels } = Phone.current().device.screen;
  return alphaLevels === 2 ? ALL_OR_NOTHING : ALPHA_TABLES[alphaLevels];
}

export function layPixel({ pixels, keepsAlpha }: Surface, at: number, color: number, alpha: number): void {
  if (alpha === 255) pixels[at] = OPAQUE | color;
  else if (alpha !== 0) pixels[at] = (keepsAlpha ? blendOverAlpha : blend)(color, pixels[at], alpha);
}

/** Scratch space, which is all zeros between one shape and the next. */
let stencil = new Int32Array(0);

/** Shapes go through a stencil, so that a pixel which a shape covers twice is blended once. */
export class AlphaWash implements Wash {
  constructor(readonly alpha: number) {}

  open(pen: Pen): Pen {
    const { width, height } = pen.surface;
    if (stencil.length < width * height) stencil = new Int32Array(width * height);
    return Object.assign(new Pen(pen.surface), pen, { surface: new Surface(width, height, stencil) });
  }

  close(pen: Pen, x = 0, y = 0, width = Infinity, height = Infinity): void {
    const { surface } = pen;
    const alpha = shownAlphas()[this.alpha];
    const left = Math.max(x, pen.left);
    const right = Math.min(x + width, pen.right);
    const bottom = Math.min(y + height, pen.bottom);
    for (let row = Math.max(y, pen.top); row < bottom; row++) {
      charge("blend", right - left);
      for (let at = row * surface.width + left, end = at + right - left; at < end; at++) {
        if (stencil[at] === 0) continue;
        layPixel(surface, at, stencil[at], alpha);
        stencil[at] = 0;
      }
    }
  }
}
