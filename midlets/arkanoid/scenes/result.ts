import { ResultScene } from "../../common/ResultScene.ts";
import type { ArkanoidCanvas } from "../ArkanoidCanvas.ts";
import type { PlayScene } from "./PlayScene.ts";

/** The end of a level or of the game. */
export function resultOf(canvas: ArkanoidCanvas, play: PlayScene): ResultScene {
  const { game, isNewBest } = play;
  const won = game.state === "won";
  const nextLevel = () => {
    game.nextLevel();
    canvas.show(play);
  };
  return new ResultScene({
    title: won ? "YOU WIN!" : "GAME OVER",
    lines: [`Score ${game.score}`, isNewBest ? "New best!" : `Best ${canvas.settings.bestScore}`],
    next: won ? { label: "Next level", go: nextLevel } : null,
    showMenu: () => canvas.showMenu(),
    paintBackdrop: (g, page) => canvas.title.paintEnding(g, page, won),
  });
}
