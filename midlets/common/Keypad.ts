import { Canvas, IllegalArgumentException } from "candybar/midp";
import type { Portability } from "./Portability.ts";

export type Key = "up" | "down" | "left" | "right" | "fire" | "softLeft" | "softRight";

// MIDP gives soft keys no code. In order: Nokia, Sony Ericsson and Samsung; Motorola, with either sign; Siemens.
// Star and pound stand in for them on any phone.
const LEFT_SOFT_CODES: readonly number[] = [-6, -21, 21, -1, Canvas.KEY_STAR];
const RIGHT_SOFT_CODES: readonly number[] = [-7, -22, 22, -4, Canvas.KEY_POUND];

/** Turns one phone's key codes into keys that mean the same on all, and remembers which way is held. */
export class Keypad {
  /** The codes of the left and right keys that are down, oldest first. */
  private held: number[] = [];
  /** Keeps a tap that begins and ends between two ticks. */
  private tapped: Key | null = null;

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
    if (!this.fixedSoftKeys && LEFT_SOFT_CODES.includes(code)) return "softLeft";
    if (!this.fixedSoftKeys && RIGHT_SOFT_CODES.includes(code)) return "softRight";
    return action === Canvas.FIRE || code === Canvas.KEY_NUM5 ? "fire" : null;
  }

  press(code: number): Key | null {
    const key = this.identify(code);
    if (key === "left" || key === "right") {
      this.held.push(code);
      this.tapped = key;
    }
    return key;
  }

  release(code: number): void {
    this.held = this.held.filter((other) => other !== code);
  }

  /** A key that is let go while the Canvas is hidden sends no release. */
  releaseAll(): void {
    this.held = [];
    this.tapped = null;
  }

  /** -1 for left, 1 for right, 0 for neither. The key pressed last wins. Call it once a tick. */
  pollDirection(): number {
    const newest = this.held.at(-1);
    const key = newest === undefined ? this.tapped : this.identify(newest);
    this.tapped = null;
    if (key === null) return 0;
    return key === "left" ? -1 : 1;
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
