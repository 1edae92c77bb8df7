import type { Graphics } from "candybar/midp";
import { drawCard } from "../../common/card.ts";
import type { Key } from "../../common/Keypad.ts";
import type { Page } from "../../common/Page.ts";
import type { Scene } from "../../common/Scene.ts";
import type { ArkanoidCanvas } from "../ArkanoidCanvas.ts";
import type { PlayScene } from "./PlayScene.ts";

/** The end of a level or of the game. */
export class ResultScene implements Scene {
  readonly softLabel = "Menu";

  constructor(
    private readonly canvas: ArkanoidCanvas,
    private readonly play: PlayScene,
  ) {}

  press(key: Key): void {
    const { game } = this.play;
    if (key === "fire" && game.state === "won") {
      game.nextLevel();
      this.canvas.show(this.play);
    } else if (key === "fire" || key === "softLeft") {
      this.canvas.showMenu();
    }
  }

  paintStill(g: Graphics, page: Page): void {
    const { game, isNewBest } = this.play;
    const won = game.state === "won";
    const rows = [
      `Score ${game.score}`,
      isNewBest ? "New best!" : `Best ${this.canvas.settings.bestScore}`,
      won ? "Next level" : "Main menu",
    ];
    this.canvas.title.paintEnding(g, page, won);
    drawCard(g, page, { title: won ? "YOU WIN!" : "GAME OVER", rows, selected: rows.length - 1 }, 0, page.height);
  }
}
