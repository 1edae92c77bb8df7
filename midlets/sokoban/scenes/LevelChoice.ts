import { Graphics, Int } from "candybar/midp";
import type { Key } from "../../common/Keypad.ts";
import type { Page } from "../../common/Page.ts";
import type { Scene } from "../../common/Scene.ts";
import { DIRECTIONS } from "../rules/Level.ts";
import type { SokobanCanvas } from "../SokobanCanvas.ts";
import { paintDarkness } from "../view/Art.ts";
import { playAdventure } from "./adventure.ts";

const COLUMNS = 5;
const STEPS: Partial<Record<Key, number>> = { left: -1, right: 1, up: -COLUMNS, down: COLUMNS };
const SOLVED = 0x288048;

/** The adventure as a grid of numbers. Any level may be tried, so that no one is stuck behind a hard one. */
export class LevelChoice implements Scene {
  readonly softLabel = "Back";
  readonly repeats = DIRECTIONS;

  constructor(
    private readonly canvas: SokobanCanvas,
    private selected: number,
  ) {}

  press(key: Key): void {
    const count = this.canvas.adventure.length;
    this.selected = (this.selected + (STEPS[key] ?? 0) + count) % count;
    if (key === "fire") playAdventure(this.canvas, this.selected);
    if (key === "softLeft" || key === "back") this.canvas.showMenu();
  }

  paintStill(g: Graphics, page: Page): void {
    const { adventure, progress } = this.canvas;
    const { theme, padding, lineHeight } = page;
    const best = progress.best(this.selected);
    const top = lineHeight + 2 * padding - 1;
    paintDarkness(g, page);
    g.setFont(page.font);
    g.setColor(theme.title);
    const caption = best ? `${best.pushes} pushes, ${best.moves} moves` : "Not solved yet";
    page.drawText(g, caption, page.width >> 1, padding, Graphics.HCENTER);

    const width = Int.div(page.width - padding, COLUMNS);
    const height = Int.div(page.height - top, Int.div(adventure.length + COLUMNS - 1, COLUMNS));
    const left = (page.width - COLUMNS * width + padding) >> 1;
    for (const index of adventure.keys()) {
      const x = left + (index % COLUMNS) * width;
      const y = top + Int.div(index, COLUMNS) * height;
      this.paintButton(g, page, index, x, y, width - padding, height - padding);
      page.addTarget(x, y, width, height, () => {
        this.selected = index;
        return "fire";
      });
    }
  }

  private paintButton(g: Graphics, page: Page, index: number, x: number, y: number, width: number, height: number) {
    const { theme, padding } = page;
    const isSelected = index === this.selected;
    const isSolved = this.canvas.progress.best(index) !== null;
    g.setColor(isSelected ? theme.highlight : isSolved && page.isColor ? SOLVED : theme.panel);
    g.fillRoundRect(x, y, width, height, padding, padding);
    g.setColor(theme.border);
    if (page.isColor || isSolved) g.drawRoundRect(x, y, width - 1, height - 1, padding, padding);
    g.setColor(isSelected ? theme.highlightText : theme.text);
    g.setFont(page.boldFont);
    page.drawText(g, `${index + 1}`, x + (width >> 1), y + ((height - page.lineHeight + 1) >> 1), Graphics.HCENTER);
  }
}
