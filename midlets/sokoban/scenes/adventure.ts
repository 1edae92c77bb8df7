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
      const isBest = progress.offer(index, score);
      const isLast = index + 1 === adventure.length;
      const next = isLast
        ? { label: "Levels", go: () => canvas.showLevels() }
        : { label: "Next level", go: () => playAdventure(canvas, index + 1) };
      if (progress.hasUnsavedResults) return { verdict: "Not saved!", next };
      const isComplete = isLast && adventure.every((_, level) => progress.best(level));
      if (isComplete) return { verdict: `All ${adventure.length} done!`, next };
      return { verdict: isBest ? "New best!" : `Best ${progress.best(index)?.pushes} pushes`, next };
    },
  });
  canvas.show(play);
}
