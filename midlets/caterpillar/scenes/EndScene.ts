import type { Key } from "../../common/Keypad.ts";
import { ResultScene } from "../../common/ResultScene.ts";

const DEAF_TICKS = 25;

/** A result that ignores fire at first, since the player is still hammering it. */
export class EndScene extends ResultScene {
  private ticks = 0;

  tick(): void {
    this.ticks++;
  }

  override press(key: Key): void {
    if (key !== "fire" || this.ticks >= DEAF_TICKS) super.press(key);
  }
}
