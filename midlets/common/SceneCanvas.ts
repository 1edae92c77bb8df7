import { Canvas, type Graphics, type MIDlet, type Runnable, type Task, Thread } from "candybar/midp";
import type { Portability } from "./Portability.ts";
import type { Scene, SceneHost } from "./Scene.ts";
import type { Settings } from "./Settings.ts";
import type { Sound } from "./Sound.ts";
import { Stagehand } from "./Stagehand.ts";
import type { Theme } from "./Theme.ts";

/** A Canvas and its game loop, on MIDP 1.0 or 2.0. */
export abstract class SceneCanvas extends Canvas implements Runnable, SceneHost {
  readonly stagehand: Stagehand;
  readonly settings: Settings;
  readonly sound: Sound;
  private running = true;

  constructor(
    midlet: MIDlet,
    theme: Theme,
    private readonly tickMillis: number,
    portability?: Portability,
  ) {
    super();
    this.stagehand = new Stagehand(this, midlet, theme, tickMillis, portability);
    this.settings = this.stagehand.settings;
    this.sound = this.stagehand.sound;
  }

  /** Runs once the loop has ended. */
  protected abstract finished(): void;

  *run(): Task {
    while (this.running) {
      this.stagehand.tick();
      this.repaint();
      yield* this.serviceRepaints();
      yield* Thread.yield();
      yield* Thread.sleep(this.tickMillis);
    }
    this.finished();
  }

  stop(): void {
    this.running = false;
    this.settings.save();
  }

  show(scene: Scene): void {
    this.stagehand.show(scene);
  }

  redraw(): void {
    this.stagehand.redraw();
  }

  interrupt(): void {
    this.stagehand.interrupt();
  }

  paint(g: Graphics): void {
    this.stagehand.paint(g);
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
