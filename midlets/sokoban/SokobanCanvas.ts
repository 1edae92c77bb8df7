import { Class, Display, Thread } from "candybar/midp";
import { SceneCanvas } from "../common/SceneCanvas.ts";
import { LevelBox } from "./LevelBox.ts";
import type { Level } from "./rules/Level.ts";
import { readLevels } from "./rules/readLevels.ts";
import type Sokoban from "./Sokoban.ts";
import { EditorScene } from "./scenes/EditorScene.ts";
import { LevelChoice } from "./scenes/LevelChoice.ts";
import { MainMenu } from "./scenes/MainMenu.ts";
import { Progress } from "./storage/Progress.ts";
import { Workshop } from "./storage/Workshop.ts";
import { TUNES } from "./tunes.ts";
import { Art, THEME } from "./view/Art.ts";

const TICK_MILLIS = 50;

function loadAdventure(): Level[] {
  const stream = Class.getResourceAsStream("/levels.txt");
  if (!stream) throw new Error("/levels.txt is missing");
  let text = "";
  for (let byte = stream.read(); byte >= 0; byte = stream.read()) text += String.fromCharCode(byte);
  stream.close();
  return readLevels(text);
}

/** Holds what the scenes share. */
export class SokobanCanvas extends SceneCanvas {
  readonly art = new Art();
  readonly adventure = loadAdventure();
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
    this.show(new MainMenu(this));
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
