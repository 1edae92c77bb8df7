import { Graphics } from "candybar/midp";
import { drawCard } from "./card.ts";
import { MenuScene } from "./MenuScene.ts";
import type { Page } from "./Page.ts";

/** A game's first menu, under its logo and over its best score. */
export abstract class TitleScene extends MenuScene {
  /** Covers the page. Returns the y below which the menu may go. */
  protected abstract paintTitle(g: Graphics, page: Page): number;

  paintStill(g: Graphics, page: Page): void {
    const { bestScore } = this.host.settings;
    const top = this.paintTitle(g, page);
    let bottom = page.height;
    // The menu comes first. The score gets what room is left.
    if (bestScore > 0 && bottom - top >= (this.menu.rows.length + 2) * page.lineHeight) {
      bottom -= page.lineHeight + page.padding;
      g.setFont(page.boldFont);
      g.setColor(page.theme.title);
      page.drawText(g, `Best ${bestScore}`, page.width >> 1, bottom, Graphics.HCENTER);
    }
    drawCard(g, page, this.menu, top, bottom);
  }
}
