import { GameCanvas, type MIDlet, type Runnable, System, type Task, Thread } from "candybar/midp";
import { hasMidp2 } from "../common/midpLevel.ts";
import { Stagehand } from "../common/Stagehand.ts";
import { loadLevel } from "./levels.ts";
import { Metronome } from "./Metronome.ts";
import { Game } from "./rules/Game.ts";
import { LevelScene } from "./scenes/LevelScene.ts";
import { MainMenuScene } from "./scenes/MainMenuScene.ts";
import { TUNES } from "./tunes.ts";
import { THEME } from "./view/colors.ts";

/** Near enough for tunes and key repeat. */
const TICK_MILLIS = 17;

/**
 * The loop, and the ways from scene to scene. A scene is made on entry and only the `Stagehand` holds it, so its
 * pictures are freed when the next one is shown. A GameCanvas cannot also be a `SceneCanvas`, so this passes the
 * phone's events on by itself.
 */
export class SmasherCanvas extends GameCanvas implements Runnable {
  readonly stagehand: Stagehand;
  /** The best score as it stood when this game began. */
  scoreToBeat = 0;
  private running = true;

  constructor(private readonly midlet: MIDlet) {
    // Key events stay on and fill the Keypad's table, because getKeyStates is always 0 on the Siemens S65.
    super(false);
    this.stagehand = new Stagehand(this, midlet, THEME, TICK_MILLIS);
    this.showMenu();
    this.stagehand.sound.play(TUNES.title);
    new Thread(this).start();
  }

  *run(): Task {
    const g = this.getGraphics();
    // The buffer is made for full screen, which MIDP 1.0 does not have.
    if (!hasMidp2()) g.setClip(0, 0, this.getWidth(), this.getHeight());
    const metronome = new Metronome(System.currentTimeMillis());
    while (this.running) {
      // flushGraphics waits for the screen, so a slow one gets more than one tick to a frame.
      for (let due = metronome.takeDue(System.currentTimeMillis()); due > 0; due--) this.stagehand.tick();
      if (this.isShown()) {
        this.stagehand.paint(g);
        yield* this.flushGraphics();
      }
      yield* Thread.sleep(metronome.millisToNext(System.currentTimeMillis()));
    }
  }

  showMenu(): void {
    this.stagehand.show(new MainMenuScene(this));
  }

  startGame(level = 1): void {
    this.scoreToBeat = this.stagehand.settings.bestScore;
    this.startLevel(level);
  }

  startLevel(level: number, score?: number, hearts?: number): void {
    this.stagehand.show(new LevelScene(this, level, new Game(loadLevel(level), score, hearts)));
  }

  stop(): void {
    this.running = false;
    this.stagehand.settings.save();
  }

  quit(): void {
    this.stop();
    this.midlet.notifyDestroyed();
  }

  hideNotify(): void {
    this.stagehand.hideNotify();
  }

  showNotify(): void {
    this.stagehand.showNotify();
  }

  sizeChanged(): void {
    this.stagehand.sizeChanged();
  }

  keyPressed(code: number): void {
    this.stagehand.keyPressed(code);
  }

  keyReleased(code: number): void {
    this.stagehand.keyReleased(code);
  }

  pointerPressed(x: number, y: number): void {
    this.stagehand.touch("down", x, y);
  }

  pointerDragged(x: number, y: number): void {
    this.stagehand.touch("move", x, y);
  }

  pointerReleased(x: number, y: number): void {
    this.stagehand.touch("up", x, y);
  }
}
