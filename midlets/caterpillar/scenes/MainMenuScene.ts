import type { Graphics } from "candybar/midp";
import type { Page } from "../../common/Page.ts";
import { TitleScene } from "../../common/TitleScene.ts";
import type { CaterpillarCanvas } from "../CaterpillarCanvas.ts";
import { HELP } from "../help.ts";
import { paintTitle } from "../view/posters.ts";

export class MainMenuScene extends TitleScene {
  constructor(private readonly canvas: CaterpillarCanvas) {
    super(canvas, HELP, { "New Game": () => canvas.startGame(), Exit: () => canvas.stop() });
  }

  protected paintTitle(g: Graphics, page: Page): number {
    return paintTitle(g, this.canvas.layoutFor(page));
  }
}
