import { type Graphics, Int, Random } from "candybar/midp";
import type { Page } from "../../common/Page.ts";
import { randomBelow } from "../../common/randomBelow.ts";
import { PAPER } from "../../common/Theme.ts";

const VOID = 0x000008;
/** Each wave's nebula is a multiple of one of these. */
const TINTS: readonly number[] = [0x000408, 0x040008, 0x000504, 0x070203];
const NEBULA_LAYERS = 4;
const PUFFS = 9;
const STARS: readonly number[] = [0xb0c0e0, 0x506080, 0x7888b0, 0x405068];
const PIXELS_PER_STAR = 500;

/** Covers the page with a wave's own stars and nebula. One-bit screens stay blank: a star would pass for a missile. */
export function paintSky(g: Graphics, page: Page, wave: number): void {
  const { width, height } = page;
  g.setColor(page.isColor ? VOID : PAPER);
  g.fillRect(0, 0, width, height);
  if (!page.isColor) return;
  const random = new Random(wave);
  for (let layer = 1; layer <= NEBULA_LAYERS; layer++) {
    g.setColor(VOID + TINTS[wave % TINTS.length] * (layer + 1));
    for (let puff = 0; puff < PUFFS; puff++) {
      const size = Int.div(height, 2 * layer) + randomBelow(random, height >> 3);
      const x = Int.div(puff * width, PUFFS - 1);
      const rise = Int.div((wave % 2 === 0 ? puff : PUFFS - puff) * height, 2 * PUFFS);
      const y = (height >> 3) + rise + randomBelow(random, height >> 2);
      g.fillArc(x - size, y - (size >> 1), 2 * size, size, 0, 360);
    }
  }
  for (let star = Int.div(width * height, PIXELS_PER_STAR); star > 0; star--) {
    const x = randomBelow(random, width);
    const y = randomBelow(random, height);
    g.setColor(STARS[star % STARS.length]);
    g.fillRect(x, y, 1, 1);
    if (star % 18 !== 0) continue;
    g.drawLine(x - 1, y, x + 1, y);
    g.drawLine(x, y - 1, x, y + 1);
  }
}
