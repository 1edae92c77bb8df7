import type { Graphics } from "candybar/midp";
import type { Key } from "./Keypad.ts";
import type { Page } from "./Page.ts";

/** One state of a game, such as its menu. A `SceneCanvas` shows one at a time. */
export interface Scene {
  /** What the left soft key does here. The right one is always the sound switch. */
  readonly softLabel: string;

  press(key: Key): void;

  /** Moves on by one tick. `direction` is -1 while left is held, 1 while right is, and otherwise 0. */
  tick?(direction: number): void;

  /** A call or another program has taken the screen. */
  interrupt?(): void;

  /** Covers the page with what rarely changes. The picture is kept until a key is pressed or `redraw` is called. */
  paintStill(g: Graphics, page: Page): void;

  /** Draws over that picture, in every frame. */
  paintMoving?(g: Graphics, page: Page): void;
}
