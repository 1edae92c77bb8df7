import { Graphics, Image, Int } from "candybar/midp";
import type { Page } from "../../common/Page.ts";
import { BONUS_KINDS } from "../rules/Bonus.ts";
import { BRICK_KINDS } from "../rules/Brick.ts";
import { Data } from "../rules/Data.ts";
import { paintBackdrop, scatter } from "./backdrop.ts";
import { paintBrick } from "./paintBrick.ts";

/** Bricks in the row under the logo. */
export const ROW_LENGTH = 7;
const ROWS_LEFT = 3;
const CONFETTI = 70;

function logoFor(page: Page): string {
  if (!page.isColor) return "/logo-mono.png";
  if (page.width >= 240) return "/logo-large.png";
  return page.width >= 164 ? "/logo.png" : "/logo-small.png";
}

/** The pictures around the menu and the results. */
export class TitleView {
  private logo: { readonly page: Page; readonly image: Image } | null = null;

  /** Covers the page. Returns the y below the logo. */
  paintLogo(g: Graphics, page: Page, middleY: number): number {
    if (this.logo?.page !== page) this.logo = { page, image: Image.createImage(logoFor(page)) };
    const { image } = this.logo;
    const top = Math.max(1, middleY - (image.getHeight() >> 1));
    paintBackdrop(g, page);
    g.drawImage(image, page.width >> 1, top, Graphics.TOP | Graphics.HCENTER);
    return top + image.getHeight();
  }

  /** The first `count` bricks of a centred row of `total`. Returns the y below them. */
  paintBricks(g: Graphics, page: Page, y: number, count = ROW_LENGTH, total = ROW_LENGTH): number {
    const kinds = Object.values(BRICK_KINDS);
    const pitch = Int.div(page.width, ROW_LENGTH + 2);
    const width = pitch - Int.div(pitch, 6);
    const height = Int.div(width * Data.BRICK_HEIGHT, Data.BRICK_WIDTH);
    const left = (page.width - pitch * (total - 1) - width) >> 1;
    for (let index = 0; index < count; index++) {
      paintBrick(g, page, kinds[index % kinds.length], left + index * pitch, y, width, height);
    }
    return y + height;
  }

  /** Covers the page: confetti for a win, and for a loss a wall that still stands. */
  paintEnding(g: Graphics, page: Page, won: boolean): void {
    paintBackdrop(g, page);
    if (!won) {
      let y = page.padding;
      for (let count = ROW_LENGTH; count > ROW_LENGTH - ROWS_LEFT; count--) {
        y = this.paintBricks(g, page, y, count, count) + (page.padding >> 1) + 1;
      }
      return;
    }
    const size = page.padding + 1;
    scatter(page, CONFETTI, (x, y, index) => {
      g.setColor(page.isColor ? BONUS_KINDS[index % BONUS_KINDS.length].color : page.theme.text);
      g.fillRect(page.width - x, y, size >> (index & 1), size >> (1 - (index & 1)));
    });
  }
}
