import {
  Canvas,
  type Command,
  type CommandListener,
  Display,
  Graphics,
  Image,
  type MIDlet,
  type Runnable,
  type Task,
  Thread,
} from "candybar/midp";
import { type Key, Keypad } from "./Keypad.ts";
import { hasMidp2 } from "./midpLevel.ts";
import { Page } from "./Page.ts";
import type { Portability } from "./Portability.ts";
import type { Scene } from "./Scene.ts";
import { Settings } from "./Settings.ts";
import { SoftKeys } from "./SoftKeys.ts";
import { Sound, type Tune } from "./Sound.ts";
import type { Theme } from "./Theme.ts";

const SOUND_ON: Tune = [[84, 3]];

/** A full-screen Canvas and its game loop. It hands keys, ticks and paints to one scene at a time. */
export abstract class SceneCanvas extends Canvas implements Runnable, CommandListener {
  readonly settings = new Settings();
  readonly sound: Sound;
  private readonly keypad: Keypad;
  private readonly softKeys: SoftKeys;
  private scene: Scene | null = null;
  private page: Page | null = null;
  /** What the scene's `paintStill` drew. */
  private still: Image | null = null;
  private stillIsStale = true;
  private hidden = false;
  private running = true;

  constructor(
    private readonly midlet: MIDlet,
    private readonly theme: Theme,
    private readonly tickMillis: number,
    private readonly portability: Portability,
  ) {
    super();
    this.sound = new Sound(this.settings, tickMillis);
    this.keypad = new Keypad(this, portability.fixedSoftKeys);
    this.softKeys = new SoftKeys(this, !hasMidp2() && !portability.fixedSoftKeys);
    this.setCommandListener(this);
    if (hasMidp2()) this.setFullScreenMode(true);
  }

  /** Runs once the loop has ended. */
  protected abstract finished(): void;

  *run(): Task {
    while (this.running) {
      if (!this.hidden) {
        this.scene?.tick?.(this.keypad.pollDirection());
        this.sound.tick();
      }
      this.repaint();
      yield* this.serviceRepaints();
      yield* Thread.yield();
      yield* Thread.sleep(this.tickMillis);
    }
    this.finished();
  }

  show(scene: Scene): void {
    this.scene = scene;
    this.settings.save();
    this.labelSoftKeys();
    this.redraw();
  }

  /** Has the scene's still picture painted again before the next frame. */
  redraw(): void {
    this.stillIsStale = true;
  }

  /** Pauses the game, and forgets the keys that are down. */
  interrupt(): void {
    if (!this.portability.pausesWhenHidden) return;
    this.keypad.releaseAll();
    this.sound.stop();
    this.scene?.interrupt?.();
  }

  stop(): void {
    this.running = false;
    this.settings.save();
  }

  hideNotify(): void {
    this.hidden = this.portability.pausesWhenHidden;
    this.interrupt();
  }

  showNotify(): void {
    this.hidden = false;
  }

  sizeChanged(): void {
    this.page = null;
  }

  keyPressed(code: number): void {
    const key = this.keypad.press(code);
    if (key) this.press(key);
  }

  keyRepeated(code: number): void {
    const key = this.keypad.identify(code);
    if (key === "up" || key === "down") this.press(key);
  }

  keyReleased(code: number): void {
    this.keypad.release(code);
  }

  commandAction(command: Command): void {
    this.press(this.softKeys.keyOf(command));
  }

  paint(g: Graphics): void {
    if (!this.page || !this.still) {
      this.page = this.measure(g);
      this.still = Image.createImage(this.page.width, this.page.screenHeight);
      this.redraw();
    }
    if (this.stillIsStale) this.paintStill(this.still, this.page);
    g.drawImage(this.still, 0, 0, Graphics.TOP | Graphics.LEFT);
    this.scene?.paintMoving?.(g, this.page);
  }

  private measure(g: Graphics): Page {
    const { width, height } = this.portability.fixedSize ?? {
      width: this.getWidth(),
      // In full screen the Nokia 6600 still reports its normal height, but its clip tells the truth.
      height: Math.max(this.getHeight(), g.getClipHeight()),
    };
    const isColor = Display.getDisplay(this.midlet).isColor();
    return new Page(width, height, isColor, this.theme, !this.softKeys.usesCommands);
  }

  private paintStill(still: Image, page: Page): void {
    const g = still.getGraphics();
    this.scene?.paintStill(g, page);
    this.softKeys.paint(g, page);
    if (!this.settings.soundOn) paintMuteSign(g, page);
    this.stillIsStale = false;
  }

  private press(key: Key): void {
    if (key === "softRight") {
      this.settings.toggleSound();
      this.sound.play(SOUND_ON);
      this.labelSoftKeys();
    } else {
      this.scene?.press(key);
    }
    this.redraw();
  }

  private labelSoftKeys(): void {
    this.softKeys.setLabels(this.scene?.softLabel ?? "", this.settings.soundOn ? "Mute" : "Unmute");
  }
}

/** A speaker and a cross, in the top right corner. */
function paintMuteSign(g: Graphics, page: Page): void {
  const x = page.width - 11;
  g.setColor(page.theme.panel);
  g.fillRect(x - 1, 0, 12, 9);
  g.setColor(page.theme.text);
  g.fillRect(x, 3, 2, 3);
  g.fillRect(x + 2, 2, 1, 5);
  g.fillRect(x + 3, 1, 1, 7);
  g.drawLine(x + 6, 3, x + 8, 5);
  g.drawLine(x + 6, 5, x + 8, 3);
}
