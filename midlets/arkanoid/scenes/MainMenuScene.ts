import type { Graphics } from "candybar/midp";
import type { Page } from "../../common/Page.ts";
import { TitleScene } from "../../common/TitleScene.ts";
import type { ArkanoidCanvas } from "../ArkanoidCanvas.ts";
import { HELP } from "../help.ts";

export class MainMenuScene extends TitleScene {
  constructor(private readonly canvas: ArkanoidCanvas) {
    super(canvas, HELP, { "New Game": () => canvas.startGame(), Exit: () => canvas.stop() });
  }

  protected paintTitle(g: Graphics, page: Page): number {
    const { title } = this.canvas;
    const { lineHeight, padding } = page;
    const top = title.paintLogo(g, page, (page.height >> 3) + padding * 2);
    return page.height - top >= 6 * lineHeight + padding ? title.paintBricks(g, page, top + padding) : top;
  }
}
