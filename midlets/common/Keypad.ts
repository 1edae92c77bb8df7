import { Canvas, IllegalArgumentException } from "candybar/midp";
import type { Portability } from "./Portability.ts";

export type Key = "up" | "down" | "left" | "right" | "fire" | "softLeft" | "softRight" | "back";

// MIDP gives soft keys no code. In order: Nokia, Sony Ericsson and Samsung; Motorola, with either sign; Siemens; LG.
// Star and pound stand in for them on any phone. A QWERTY Nokia prints them on U and J, and sends the letter.
const LEFT_SOFT_CODES: readonly number[] = [-6, -21, 21, -1, -202, Canvas.KEY_STAR, "u".charCodeAt(0)];
const RIGHT_SOFT_CODES: readonly number[] = [-7, -22, 22, -4, -203, Canvas.KEY_POUND, "j".charCodeAt(0)];

// Sony Ericsson's back and clear, Siemens' one key for both, and backspace on a QWERTY Nokia.
const BACK_CODES: readonly number[] = [-11, -8, -12, 8];
/** The letters that a QWERTY Nokia sends for the keys marked 0 to 9. */
const QWERTY_DIGITS = "mrtyfghvbn";

const REPEAT_DELAY_MILLIS = 300;
const REPEAT_MILLIS = 100;

/** Turns one phone's key codes into keys that mean the same on all, and keeps a table of those that are down. */
export class Keypad {
  /** The keys that are down, oldest first. Soft keys are left out, since some phones never release them. */
  private held: { readonly code: number; readonly key: Key }[] = [];
  /** Keeps the taps that begin and end between two ticks. */
  private tapped: Key[] = [];
  private millisToRepeat = 0;

  constructor(
    private readonly canvas: Canvas,
    private readonly fixedSoftKeys: Portability["fixedSoftKeys"],
  ) {}

  identify(code: number): Key | null {
    if (code === this.fixedSoftKeys?.left) return "softLeft";
    if (code === this.fixedSoftKeys?.right) return "softRight";
    // Directions come before soft keys: -6 is down on a Motorola, and -1 is up on a Nokia.
    const action = this.gameAction(code);
    if (action === Canvas.UP || code === Canvas.KEY_NUM2) return "up";
    if (action === Canvas.DOWN || code === Canvas.KEY_NUM8) return "down";
    if (action === Canvas.LEFT || code === Canvas.KEY_NUM4) return "left";
    if (action === Canvas.RIGHT || code === Canvas.KEY_NUM6) return "right";
    // Fire comes after them: Samsung reports its soft keys as FIRE.
    if (!this.fixedSoftKeys && (code === -6 || code === -7) && this.swapsSoftKeys()) {
      return code === -7 ? "softLeft" : "softRight";
    }
    if (!this.fixedSoftKeys && LEFT_SOFT_CODES.includes(code)) return "softLeft";
    if (!this.fixedSoftKeys && RIGHT_SOFT_CODES.includes(code)) return "softRight";
    if (BACK_CODES.includes(code)) return "back";
    return action === Canvas.FIRE || code === Canvas.KEY_NUM5 ? "fire" : null;
  }

  /** The digit printed on a key, or null. */
  digitOf(code: number): number | null {
    if (code >= Canvas.KEY_NUM0 && code <= Canvas.KEY_NUM9) return code - Canvas.KEY_NUM0;
    const digit = code > 0 ? QWERTY_DIGITS.indexOf(String.fromCharCode(code)) : -1;
    return digit < 0 ? null : digit;
  }

  press(code: number): Key | null {
    const key = this.identify(code);
    if (key !== null && key !== "softLeft" && key !== "softRight") {
      this.held.push({ code, key });
      this.tapped.push(key);
      this.millisToRepeat = REPEAT_DELAY_MILLIS;
    }
    return key;
  }

  release(code: number): void {
    this.held = this.held.filter((entry) => entry.code !== code);
  }

  /** A key that is let go while the Canvas is hidden sends no release. */
  releaseAll(): void {
    this.held = [];
    this.tapped = [];
  }

  /** Whether a key is down, or was since the last tick. */
  isDown(key: Key): boolean {
    return this.tapped.includes(key) || this.held.some((entry) => entry.key === key);
  }

  /** -1 for left, 1 for right, 0 for neither. */
  get horizontal(): number {
    return this.axis("left", "right");
  }

  /** -1 for up, 1 for down, 0 for neither. */
  get vertical(): number {
    return this.axis("up", "down");
  }

  /** Forgets the taps, and returns the held key that is due to repeat. Some phones do not repeat keys themselves. */
  endTick(tickMillis: number): Key | null {
    this.tapped = [];
    this.millisToRepeat -= tickMillis;
    if (this.held.length === 0 || this.millisToRepeat > 0) return null;
    this.millisToRepeat = REPEAT_MILLIS;
    return this.held[this.held.length - 1].key;
  }

  /** The key pressed last wins. */
  private axis(minus: Key, plus: Key): number {
    const keys = [...this.tapped, ...this.held.map((entry) => entry.key)];
    const newest = keys.findLast((key) => key === minus || key === plus);
    if (newest === undefined) return 0;
    return newest === minus ? -1 : 1;
  }

  /** Sagem has Nokia's two codes the other way round, and only the names of the keys tell. */
  private swapsSoftKeys(): boolean {
    try {
      const name = this.canvas.getKeyName(-7).toLowerCase();
      return name.includes("1") || name.includes("left");
    } catch (error) {
      if (error instanceof IllegalArgumentException) return false;
      throw error;
    }
  }

  private gameAction(code: number): number {
    try {
      return this.canvas.getGameAction(code);
    } catch (error) {
      // Some phones throw for their own soft keys.
      if (error instanceof IllegalArgumentException) return 0;
      throw error;
    }
  }
}
