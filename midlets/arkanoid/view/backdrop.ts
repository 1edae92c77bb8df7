import { type Graphics, Int } from "candybar/midp";
import type { Page } from "../../common/Page.ts";
import { PAPER } from "../../common/Theme.ts";

const SKY: readonly number[] = [
  0x000410, 0x000818, 0x080820, 0x080c28, 0x101030, 0x181038, 0x201440, 0x281448, 0x301850, 0x401858, 0x501c60,
  0x602060,
];
const STARS: readonly number[] = [0xffffff, 0x8898d0, 0x586098, 0xb8c8f8, 0x586098];
/** From the planet's lit rim to its night side. */
const PLANET: readonly number[] = [0xffb070, 0xd05880, 0x783070, 0x402058, 0x201438];
const PIXELS_PER_STAR = 450;

/** Space, with the rim of a planet along the bottom. It covers the page. */
export function paintBackdrop(g: Graphics, page: Page): void {
  const { width, height } = page;
  if (!page.isColor) {
    g.setColor(PAPER);
    g.fillRect(0, 0, width, height);
    return;
  }
  const band = Int.div(height, SKY.length) + 1;
  for (const [index, color] of SKY.entries()) {
    g.setColor(color);
    g.fillRect(0, index * band, width, band);
  }
  scatter(page, Int.div(width * height, PIXELS_PER_STAR), (x, y, index) => {
    g.setColor(STARS[index % STARS.length]);
    g.fillRect(x, y, 1, 1);
    if (index % 20 !== 0) return;
    g.drawLine(x - 1, y, x + 1, y);
    g.drawLine(x, y - 1, x, y + 1);
  });
  const rise = Int.div(height, 5);
  for (const [index, color] of PLANET.entries()) {
    g.setColor(color);
    g.fillArc(-(width >> 2), height - rise + index * index + (index >> 1), width + (width >> 1), rise * 3, 0, 360);
  }
}

/** Visits points that look random, and are the same each time. */
export function scatter(page: Page, count: number, visit: (x: number, y: number, index: number) => void): void {
  let seed = 2006;
  for (let index = 0; index < count; index++) {
    seed = Int.add(Int.mul(seed, 1103515245), 12345);
    visit(((seed >>> 20) * page.width) >> 12, (((seed >>> 8) & 0xfff) * page.height) >> 12, index);
  }
}
