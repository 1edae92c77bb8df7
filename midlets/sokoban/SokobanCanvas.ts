import { Display, Thread } from "candybar/midp";
import { readText } from "../common/readText.ts";
import { SceneCanvas } from "../common/SceneCanvas.ts";
import { LevelBox } from "./LevelBox.ts";
import { readLevels } from "./rules/readLevels.ts";
import type Sokoban from "./Sokoban.ts";
import { EditorScene } from "./scenes/EditorScene.ts";
import { LevelChoice } from "./scenes/LevelChoice.ts";
import { MainMenuScene } from "./scenes/MainMenuScene.ts";
import { Progress } from "./storage/Progress.ts";
import { Workshop } from "./storage/Workshop.ts";
import { TUNES } from "./tunes.ts";
import { Art } from "./view/Art.ts";
import { THEME } from "./view/colors.ts";

const TICK_MILLIS = 50;

/** Holds what the scenes share. */
export class SokobanCanvas extends SceneCanvas {
  readonly art = new Art();
  readonly adventure = readLevels(readText("/levels.txt"));
  readonly progress = new Progress();
  readonly workshop = new Workshop();
  readonly levelBox: LevelBox;

  constructor(private readonly sokoban: Sokoban) {
    super(sokoban, THEME, TICK_MILLIS);
    this.levelBox = new LevelBox(Display.getDisplay(sokoban), this);
    this.showMenu();
    this.sound.play(TUNES.title);
    new Thread(this).start();
  }

  /** The first level that is not solved yet, or else the first of all. */
  get nextLevel(): number {
    const unsolved = this.adventure.findIndex((_, index) => !this.progress.best(index));
    return Math.max(0, unsolved);
  }

  showMenu(): void {
    this.show(new MainMenuScene(this));
  }

  showLevels(selected = this.nextLevel): void {
    this.show(new LevelChoice(this, selected));
  }

  showEditor(): void {
    this.show(new EditorScene(this));
  }

  protected finished(): void {
    this.sokoban.destroyApp(true);
    this.sokoban.notifyDestroyed();
  }
}
