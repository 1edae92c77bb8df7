import type { Graphics } from "candybar/midp";
import type { Page } from "../../common/Page.ts";
import { TitleScene } from "../../common/TitleScene.ts";
import type { ExpanseCanvas } from "../ExpanseCanvas.ts";
import { helpFor } from "../help.ts";
import { paintPoster } from "../view/paintPoster.ts";

export class MainMenuScene extends TitleScene {
  constructor(private readonly canvas: ExpanseCanvas) {
    super(canvas, helpFor(canvas.hasPointerEvents()), {
      "New Game": () => canvas.startGame(),
      Exit: () => canvas.stop(),
    });
  }

  protected paintTitle(g: Graphics, page: Page): number {
    return paintPoster(g, this.canvas.viewportFor(page));
  }
}
