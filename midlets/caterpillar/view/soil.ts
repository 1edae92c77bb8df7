import { type Graphics, Int } from "candybar/midp";
import { PAPER } from "../../common/Theme.ts";
import { BEE_ROWS } from "../rules/Bee.ts";
import type { Layout } from "./Layout.ts";

const FURROWS: readonly number[] = [0x382418, 0x302014];
const CRUMBS: readonly number[] = [0x584028, 0x20140c, 0x483020];
const LAWN = 0x184020;
const BLADES = 0x286030;

/** Covers the page with furrows, and a lawn where the bee flies. */
export function paintSoil(g: Graphics, { page, cell, columns, rows, top }: Layout): void {
  g.setColor(page.isColor ? FURROWS[0] : PAPER);
  g.fillRect(0, 0, page.width, page.height);
  if (!page.isColor) return;
  const lawnTop = top + (rows - BEE_ROWS) * cell;
  g.setColor(FURROWS[1]);
  for (let y = top; y < lawnTop; y += 2 * cell) g.fillRect(0, y, page.width, cell);
  g.setColor(LAWN);
  g.fillRect(0, lawnTop, page.width, page.height - lawnTop);

  const grain = 1 + Int.div(cell, 16);
  for (let x = 0; x < page.width; x += 2 * grain) {
    const height = (1 + (((x * x) % 7) % 3)) * grain;
    g.fillRect(x, lawnTop - height, grain, height);
  }
  for (let index = (columns * rows) >> 1; index > 0; index--) {
    const x = (index * index * 7 + index * 31) % (page.width - 3 * grain);
    const y = (index * 53) % (page.height - 2 * grain);
    const isLawn = y >= lawnTop;
    g.setColor(isLawn ? BLADES : CRUMBS[index % CRUMBS.length]);
    g.fillRect(x, y, grain, isLawn ? 2 * grain : grain);
    if (isLawn) g.fillRect(x + 2 * grain, y + grain, grain, grain);
  }
}
