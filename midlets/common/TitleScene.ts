import { Graphics } from "candybar/midp";
import { drawCard, heightOfCard } from "./card.ts";
import { MenuScene } from "./MenuScene.ts";
import type { Page } from "./Page.ts";

/** A game's first menu, under its logo and over its best score. */
export abstract class TitleScene extends MenuScene {
  /** Covers the page. Returns the y below which the menu may go. */
  protected abstract paintTitle(g: Graphics, page: Page): number;

  paintStill(g: Graphics, page: Page): void {
    const { bestScore } = this.host.settings;
    const top = this.paintTitle(g, page);
    const best = `Best ${bestScore}`;
    if (bestScore === 0) drawCard(g, page, this.menu, top, page.height);
    else if (page.height - top >= (this.menu.rows.length + 2) * page.lineHeight) {
      const bottom = page.height - page.lineHeight - page.padding;
      g.setFont(page.boldFont);
      g.setColor(page.theme.title);
      page.drawText(g, best, page.width >> 1, bottom, Graphics.HCENTER);
      drawCard(g, page, this.menu, top, bottom);
    } else {
      // With no line to spare, the score heads the menu, which rises over the logo as far as it must.
      const { rows, selected } = this.menu;
      const card = { title: best, rows, selected, select: (row: number) => this.menu.select(row) };
      drawCard(g, page, card, Math.min(top, page.height - heightOfCard(page, 3)), page.height);
    }
  }
}
