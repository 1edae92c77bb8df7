import { saveAs } from "../../../kernel/forms.ts";
import { type AlphaLevels, reduceAlpha } from "../../../raster/alpha.ts";
import { layStencil, openStencil } from "../../../raster/laying.ts";
import type { Pen } from "../../../raster/Pen.ts";
import { Surface } from "../../../raster/Surface.ts";
import type { Wash } from "../../midp/lcdui/Wash.ts";
import { Phone } from "../../midp/Phone.ts";

const alphaTables = new Map<AlphaLevels, Uint8Array>([[2, new Uint8Array(256).fill(255, 1)]]);

/** What each alpha becomes on this phone. Where it cannot blend, MIDP rounds down to clear, and Nokia up to opaque. */
export function shownAlphas(): Uint8Array {
  const { alphaLevels } = Phone.current().device.screen;
  let table = alphaTables.get(alphaLevels);
  if (!table) {
    const ramp = new Surface(
      256,
      1,
      Int32Array.from({ length: 256 }, (_, alpha) => alpha << 24),
    );
    reduceAlpha(ramp, alphaLevels);
    table = Uint8Array.from(ramp.pixels, (argb) => argb >>> 24);
    alphaTables.set(alphaLevels, table);
  }
  return table;
}

export class AlphaWash implements Wash {
  constructor(readonly alpha: number) {}

  open(pen: Pen): Pen {
    return openStencil(pen);
  }

  close(pen: Pen, x = 0, y = 0, width = Infinity, height = Infinity): void {
    layStencil(pen, shownAlphas()[this.alpha], x, y, width, height);
  }
}

saveAs("AlphaWash", AlphaWash, { version: 1, fields: { alpha: "0..255" } });
