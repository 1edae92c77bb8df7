import { Graphics, Image, Int } from "candybar/midp";
import { GFont } from "../../common/GFont.ts";
import type { Page } from "../../common/Page.ts";
import type { Game } from "../rules/Game.ts";
import type { Layout } from "./Layout.ts";

/** Room enough for the strip's digits to show a score in the thousands. */
const DIGITS_WIDTH = 44;

/** Level, lives and score: above and below the field on an upright screen, and otherwise beside it. */
export class Scoreboard {
  private readonly digits = new GFont();
  private readonly heart = Image.createImage("/heart.png");

  paint(g: Graphics, layout: Layout, game: Game, best: number): void {
    g.setFont(layout.page.font);
    if (layout.isUpright) this.paintAround(g, layout, game, best);
    else this.paintBeside(g, layout, game);
  }

  private paintAround(g: Graphics, layout: Layout, game: Game, best: number): void {
    const { page, frame } = layout;
    const headroom = layout.top - frame;
    // A font's height includes some leading, which may overlap the frame.
    if (headroom >= page.lineHeight - 2) {
      const y = (headroom - page.lineHeight) >> 1;
      g.setColor(page.theme.text);
      page.drawText(g, `Level ${game.level}`, page.width >> 1, y, Graphics.HCENTER);
    }

    const top = layout.top + layout.height;
    const left = Math.min(layout.left - frame, page.width >> 3);
    const width = page.width - 2 * left;
    const rowHeight = this.digits.getHeight() + 2 * page.padding;
    const showsBest = page.height - top >= rowHeight + page.lineHeight;
    const height = showsBest ? rowHeight + page.lineHeight - (page.padding >> 1) : rowHeight;
    const y = top + page.padding;
    const inset = 2 * page.padding;
    page.drawPanel(g, left, top, width, height);
    this.paintLives(g, page, game.lives, left + inset, y, true);
    this.paintNumber(g, page, game.score, left + width - inset, y, GFont.RIGHT, true);
    if (!showsBest) return;
    const bestY = y + this.digits.getHeight() + (page.padding >> 2);
    g.setColor(page.theme.text);
    page.drawText(g, "Best", left + inset, bestY, Graphics.LEFT);
    page.drawText(g, `${best}`, left + width - inset, bestY, Graphics.RIGHT);
  }

  private paintBeside(g: Graphics, layout: Layout, game: Game): void {
    const { page } = layout;
    const margin = page.padding >> 1;
    const left = layout.left + layout.width + layout.frame + margin;
    const width = page.width - left - margin;
    const middle = left + (width >> 1);
    const roomy = width >= DIGITS_WIDTH;
    const rowHeight = Math.max(page.lineHeight, this.digits.getHeight());
    const pitch = Math.min(Int.div(page.height, 3), 2 * rowHeight);
    const top = (page.height - 3 * pitch) >> 1;
    const y = top + ((pitch - rowHeight) >> 1);
    if (page.isColor) page.drawPanel(g, left, top, width, 3 * pitch);
    this.paintNumber(g, page, game.score, middle, pitch + y, GFont.CENTER, roomy);
    this.paintLives(g, page, game.lives, middle - this.heart.getWidth(), y + 2 * pitch, roomy);
    const level = page.font.stringWidth("Level 10") <= width ? `Level ${game.level}` : `L${game.level}`;
    g.setColor(page.theme.text);
    page.drawText(g, level, middle, y, Graphics.HCENTER, width);
  }

  private paintLives(g: Graphics, page: Page, lives: number, x: number, y: number, roomy: boolean): void {
    const height = roomy && page.isColor ? this.digits.getHeight() : page.lineHeight;
    g.drawImage(this.heart, x, y + (height >> 1), Graphics.VCENTER | Graphics.LEFT);
    this.paintNumber(g, page, lives, x + this.heart.getWidth() + 2, y, GFont.LEFT, roomy);
  }

  /** In the strip's digits where there is room and colour for them, and otherwise in the phone's font. */
  private paintNumber(g: Graphics, page: Page, value: number, x: number, y: number, align: number, roomy: boolean) {
    if (roomy && page.isColor) {
      this.digits.drawString(g, `${value}`, x, y, align);
      g.setClip(0, 0, page.width, page.screenHeight);
      return;
    }
    const anchor = align === GFont.LEFT ? Graphics.LEFT : align === GFont.RIGHT ? Graphics.RIGHT : Graphics.HCENTER;
    g.setColor(page.theme.title);
    page.drawText(g, `${value}`, x, y, anchor);
  }
}
