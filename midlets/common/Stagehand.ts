import { type Canvas, type Command, type CommandListener, Display, Graphics, Image, type MIDlet } from "candybar/midp";
import { type Key, Keypad } from "./Keypad.ts";
import { hasMidp2 } from "./midpLevel.ts";
import { Page } from "./Page.ts";
import { PORTABLE, type Portability } from "./Portability.ts";
import type { Scene, SceneHost, TouchPhase } from "./Scene.ts";
import { Settings } from "./Settings.ts";
import { SoftKeys } from "./SoftKeys.ts";
import { Sound, type Tune } from "./Sound.ts";
import type { Theme } from "./Theme.ts";

const SOUND_ON: Tune = [[84, 3]];
const USUAL_REPEATS: readonly Key[] = ["up", "down"];

/** Hands a Canvas's keys, touches, ticks and paints to one scene at a time, and looks after the soft keys and sound. */
export class Stagehand implements SceneHost, CommandListener {
  readonly settings = new Settings();
  readonly sound: Sound;
  scene: Scene | null = null;
  private readonly keypad: Keypad;
  private readonly softKeys: SoftKeys;
  private page: Page | null = null;
  /** What the scene's `paintStill` drew. */
  private still: Image | null = null;
  private stillIsStale = true;
  private touchedScene: Scene | null = null;
  private hidden = false;
  private deafToFireMillis = 0;

  constructor(
    private readonly canvas: Canvas,
    private readonly midlet: MIDlet,
    private readonly theme: Theme,
    private readonly tickMillis: number,
    private readonly portability: Portability = PORTABLE,
  ) {
    this.sound = new Sound(this.settings, tickMillis);
    this.keypad = new Keypad(canvas, portability.fixedSoftKeys);
    this.softKeys = new SoftKeys(canvas, !hasMidp2() && !portability.fixedSoftKeys);
    canvas.setCommandListener(this);
    if (hasMidp2()) canvas.setFullScreenMode(true);
  }

  show(scene: Scene): void {
    this.scene = scene;
    this.deafToFireMillis = scene.deafToFireMillis ?? 0;
    this.settings.save();
    this.labelSoftKeys();
    this.redraw();
  }

  redraw(): void {
    this.stillIsStale = true;
  }

  tick(): void {
    if (this.hidden) return;
    this.deafToFireMillis = Math.max(0, this.deafToFireMillis - this.tickMillis);
    this.scene?.tick?.(this.keypad);
    this.sound.tick();
    const repeated = this.keypad.endTick(this.tickMillis);
    if (repeated && (this.scene?.repeats ?? USUAL_REPEATS).includes(repeated)) this.press(repeated);
  }

  /** Pauses the game, and forgets the keys that are down. */
  interrupt(): void {
    if (!this.portability.pausesWhenHidden) return;
    this.keypad.releaseAll();
    this.sound.stop();
    this.scene?.interrupt?.();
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
    const digit = this.keypad.digitOf(code);
    if (digit !== null && this.scene?.pressDigit?.(digit)) {
      this.redraw();
      return;
    }
    const key = this.keypad.press(code);
    if (key) this.press(key);
  }

  keyReleased(code: number): void {
    this.keypad.release(code);
    const key = this.keypad.identify(code);
    if (key) this.scene?.release?.(key);
  }

  touch(phase: TouchPhase, x: number, y: number): void {
    const { page, scene } = this;
    if (!page || !scene) return;
    if (phase === "down") {
      const target = page.targetAt(x, y);
      const key = target ? target.onTap() : scene.touch ? null : "fire";
      this.touchedScene = target || key ? null : scene;
      if (target) this.redraw();
      if (key) this.press(key);
    }
    if (scene === this.touchedScene) scene.touch?.(phase, x, y, page);
  }

  commandAction(command: Command): void {
    this.press(this.softKeys.keyOf(command));
  }

  /** `g` must be clipped to the whole Canvas. */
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
      width: this.canvas.getWidth(),
      // In full screen the Nokia 6600 still reports its normal height, but its clip tells the truth.
      height: Math.max(this.canvas.getHeight(), g.getClipHeight()),
    };
    const isColor = Display.getDisplay(this.midlet).isColor();
    return new Page(width, height, isColor, this.theme, !this.softKeys.usesCommands, this.canvas.hasPointerEvents());
  }

  private paintStill(still: Image, page: Page): void {
    const g = still.getGraphics();
    page.clearTargets();
    this.scene?.paintStill(g, page);
    g.setClip(0, 0, page.width, page.screenHeight);
    this.softKeys.paint(g, page);
    if (!this.settings.soundOn) paintMuteSign(g, page);
    this.stillIsStale = false;
  }

  private press(key: Key): void {
    if (key === "fire" && this.deafToFireMillis > 0) return;
    if (key === "softRight") {
      this.settings.toggleSound();
      this.sound.play(SOUND_ON);
    } else {
      this.scene?.press(key);
    }
    this.labelSoftKeys();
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
