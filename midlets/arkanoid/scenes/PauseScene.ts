import type { Graphics } from "candybar/midp";
import { drawCard } from "../../common/card.ts";
import type { Key } from "../../common/Keypad.ts";
import { Menu } from "../../common/Menu.ts";
import type { Page } from "../../common/Page.ts";
import type { Scene } from "../../common/Scene.ts";
import type { ArkanoidCanvas } from "../ArkanoidCanvas.ts";

/** A menu over the frozen game. */
export class PauseScene implements Scene {
  readonly softLabel = "Help";
  private readonly menu = new Menu("PAUSED", ["Resume", "Quit"]);

  constructor(
    private readonly canvas: ArkanoidCanvas,
    private readonly play: Scene,
  ) {}

  press(key: Key): void {
    if (key === "softLeft") this.canvas.showHelp(this);
    const choice = this.menu.press(key);
    if (choice === "Resume") this.canvas.show(this.play);
    if (choice === "Quit") this.canvas.showMenu();
  }

  paintStill(g: Graphics, page: Page): void {
    this.play.paintStill(g, page);
    this.play.paintMoving?.(g, page);
    // High on the screen, so that the player can see the racket before going on.
    drawCard(g, page, this.menu, 0, Math.min(page.height, 7 * page.lineHeight));
  }
}
