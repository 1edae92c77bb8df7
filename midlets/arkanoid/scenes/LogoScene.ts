import type { Graphics } from "candybar/midp";
import type { Page } from "../../common/Page.ts";
import type { Scene } from "../../common/Scene.ts";
import type { ArkanoidCanvas } from "../ArkanoidCanvas.ts";
import { ROW_LENGTH } from "../view/TitleView.ts";

const TICKS_PER_BRICK = 8;

/** The logo, over a row of bricks that fills up until the menu comes. */
export class LogoScene implements Scene {
  readonly softLabel = "Skip";
  private ticks = 0;
  private bricks = 1;

  constructor(private readonly canvas: ArkanoidCanvas) {}

  press(): void {
    this.canvas.showMenu();
  }

  tick(): void {
    if (++this.ticks % TICKS_PER_BRICK !== 0) return;
    if (++this.bricks > ROW_LENGTH) this.canvas.showMenu();
    this.canvas.redraw();
  }

  paintStill(g: Graphics, page: Page): void {
    const { title } = this.canvas;
    const bottom = title.paintLogo(g, page, (page.height >> 1) - (page.height >> 3));
    title.paintBricks(g, page, bottom + page.padding * 2, this.bricks);
  }
}
