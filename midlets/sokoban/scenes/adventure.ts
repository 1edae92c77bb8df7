import type { SokobanCanvas } from "../SokobanCanvas.ts";
import { PlayScene } from "./PlayScene.ts";

/** Starts one of the built-in levels, from which a win leads to the next. */
export function playAdventure(canvas: SokobanCanvas, index: number): void {
  const { adventure, progress } = canvas;
  const chooseLevel = () => canvas.showLevels(index);
  const play = new PlayScene(canvas, adventure[index], {
    name: `Level ${index + 1}`,
    exits: { Levels: chooseLevel, Quit: () => canvas.showMenu() },
    won: (score) => {
      const verdict = progress.offer(index, score) ? "New best!" : `Best ${progress.best(index)?.pushes} pushes`;
      if (index + 1 < adventure.length) {
        return { verdict, next: { label: "Next level", go: () => playAdventure(canvas, index + 1) } };
      }
      const isComplete = adventure.every((_, level) => progress.best(level));
      return {
        verdict: isComplete ? `All ${adventure.length} done!` : verdict,
        next: { label: "Levels", go: () => canvas.showLevels() },
      };
    },
  });
  canvas.show(play);
}
