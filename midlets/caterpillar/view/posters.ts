import { Graphics, Image } from "candybar/midp";
import type { Page } from "../../common/Page.ts";
import { type Layout, SPRITES } from "./Layout.ts";
import { paintSoil } from "./soil.ts";

function logoFor(page: Page): string {
  if (!page.isColor) return "/logo-mono.png";
  if (page.width >= 240) return "/logo-large.png";
  return page.width >= 164 ? "/logo.png" : "/logo-small.png";
}

/** Covers the page with the logo and, where there is room, the cast. Returns the y below them. */
export function paintTitle(g: Graphics, layout: Layout): number {
  const { page, sprites, cell } = layout;
  const logo = Image.createImage(logoFor(page));
  const top = 2 * page.padding - 1;
  paintSoil(g, layout);
  g.drawImage(logo, page.width >> 1, top, Graphics.TOP | Graphics.HCENTER);
  const y = top + logo.getHeight() + page.padding;
  if (page.height - y < 4 * page.lineHeight + cell) return y - page.padding;

  const { sprout, segment, head, bee } = SPRITES;
  const cast = [sprout, null, segment, segment + 1, segment, segment + 1, segment, head + 1, null, bee, null, sprout];
  const left = (page.width - cast.length * cell) >> 1;
  for (const [index, sprite] of cast.entries()) {
    if (sprite !== null) sprites.draw(g, sprite, left + index * cell, y);
  }
  return y + cell;
}

/** Covers the page: bees among the sprouts after a win, and caterpillars among the stumps after a loss. */
export function paintEnding(g: Graphics, layout: Layout, won: boolean): void {
  const { sprites, cell, columns, rows, left, page } = layout;
  const { sprout, segment, head, bee } = SPRITES;
  const pattern = won
    ? [sprout, null, bee, null, sprout, null]
    : [head, segment, segment + 1, segment, null, sprout + 2, null];
  paintSoil(g, layout);
  for (let row = 0; row <= rows; row += 2) {
    for (let column = 0; column < columns; column++) {
      const sprite = pattern[(column + row * 2 + (row >> 1)) % pattern.length];
      if (sprite !== null) sprites.draw(g, sprite, left + column * cell, page.padding + row * cell);
    }
  }
}
