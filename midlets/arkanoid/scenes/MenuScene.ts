import { Graphics } from "candybar/midp";
import { drawCard } from "../../common/card.ts";
import type { Key } from "../../common/Keypad.ts";
import { Menu } from "../../common/Menu.ts";
import type { Page } from "../../common/Page.ts";
import type { Scene } from "../../common/Scene.ts";
import type { ArkanoidCanvas } from "../ArkanoidCanvas.ts";

export class MenuScene implements Scene {
  readonly softLabel = "Help";
  private readonly menu = new Menu(null, ["New Game", "Exit"]);

  constructor(private readonly canvas: ArkanoidCanvas) {}

  press(key: Key): void {
    if (key === "softLeft") this.canvas.showHelp(this);
    const choice = this.menu.press(key);
    if (choice === "New Game") this.canvas.startGame();
    if (choice === "Exit") this.canvas.stop();
  }

  paintStill(g: Graphics, page: Page): void {
    const { title, settings } = this.canvas;
    const { lineHeight, padding } = page;
    let top = title.paintLogo(g, page, (page.height >> 3) + padding * 2);
    let bottom = page.height;
    // The menu itself needs about three lines. Trimmings get what is left.
    if (settings.bestScore > 0 && bottom - top >= 4 * lineHeight) {
      bottom -= lineHeight + padding;
      g.setFont(page.boldFont);
      g.setColor(page.theme.title);
      page.drawText(g, `Best ${settings.bestScore}`, page.width >> 1, bottom, Graphics.HCENTER);
    }
    if (bottom - top >= 5 * lineHeight) top = title.paintBricks(g, page, top + padding);
    drawCard(g, page, this.menu, top, bottom);
  }
}
