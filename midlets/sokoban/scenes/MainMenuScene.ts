import type { Graphics } from "candybar/midp";
import { drawCard } from "../../common/card.ts";
import { MenuScene } from "../../common/MenuScene.ts";
import type { Page } from "../../common/Page.ts";
import { HELP } from "../help.ts";
import type { SokobanCanvas } from "../SokobanCanvas.ts";
import { playAdventure } from "./adventure.ts";
import { showMyLevels } from "./myLevels.ts";

export class MainMenuScene extends MenuScene {
  constructor(private readonly canvas: SokobanCanvas) {
    super(canvas, HELP, {
      Play: () => playAdventure(canvas, canvas.nextLevel),
      Levels: () => canvas.showLevels(),
      Editor: () => canvas.showEditor(),
      "My levels": () => showMyLevels(canvas),
      Exit: () => canvas.stop(),
    });
  }

  paintStill(g: Graphics, page: Page): void {
    drawCard(g, page, this.menu, this.canvas.art.paintTitle(g, page), page.height);
  }
}
