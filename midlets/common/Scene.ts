import type { Graphics } from "candybar/midp";
import type { Key, Keypad } from "./Keypad.ts";
import type { Page } from "./Page.ts";
import type { Settings } from "./Settings.ts";
import type { Sound } from "./Sound.ts";

export type TouchPhase = "down" | "move" | "up";

/** One state of a game, such as its menu. A `Stagehand` shows one at a time. */
export interface Scene {
  /** What the left soft key does here. The right one is always the sound switch. */
  readonly softLabel: string;

  /** The keys that `press` gets again and again while they are held. By default, up and down. */
  readonly repeats?: readonly Key[];

  /** How long fire is ignored after this scene appears. */
  readonly deafToFireMillis?: number;

  press(key: Key): void;

  /** A key has been let go. Unlike the table that `tick` polls, this keeps its order with `press`. */
  release?(key: Key): void;

  /** Has first claim on the digit keys. True means that it took this one, which then neither steers nor fires. */
  pressDigit?(digit: number): boolean;

  /** Follows a finger that did not land on a card or a soft key. Without it, such a touch counts as fire. */
  touch?(phase: TouchPhase, x: number, y: number, page: Page): void;

  /** Moves on by one tick. */
  tick?(keypad: Keypad): void;

  /** A call or another program has taken the screen. */
  interrupt?(): void;

  /** Covers the page with what rarely changes. The picture is kept until a key is pressed or `redraw` is called. */
  paintStill(g: Graphics, page: Page): void;

  /** Draws over that picture, in every frame. */
  paintMoving?(g: Graphics, page: Page): void;
}

/** What a scene needs of whatever shows it. */
export interface SceneHost {
  readonly settings: Settings;
  readonly sound: Sound;
  show(scene: Scene): void;
  /** Has the scene's still picture painted again before the next frame. */
  redraw(): void;
}
