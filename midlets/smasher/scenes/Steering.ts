import { Int } from "candybar/midp";
import { clamp } from "../../common/clamp.ts";
import type { Keypad } from "../../common/Keypad.ts";
import type { Page } from "../../common/Page.ts";
import type { TouchPhase } from "../../common/Scene.ts";
import type { Controls } from "../rules/Monster.ts";

const AT_REST: Controls = { direction: 0, jump: false, attack: false };

/** Joins the table of keys, the leap keys and a finger into one set of controls for each tick. */
export class Steering {
  private finger = AT_REST;
  private fingerLifted = false;
  /** Many keypads see one key at a time, so a leap holds its direction until he lands. */
  private leapDirection = 0;
  private leapIsNew = false;
  /** The press of fire that chose "Play" or "Resume" is not a smash. */
  private fireWasUp = false;

  leap(direction: number): void {
    this.leapDirection = direction;
    this.leapIsNew = true;
  }

  /** The page is three columns by two rows: the sides walk, the top jumps, and the bottom middle smashes. */
  touch(phase: TouchPhase, x: number, y: number, page: Page): void {
    this.fingerLifted = phase === "up";
    if (this.fingerLifted) return;
    const direction = clamp(Int.div(3 * x, page.width) - 1, -1, 1);
    const jump = y < page.height >> 1;
    if (jump && phase === "down") this.leap(direction);
    this.finger = { direction, jump, attack: direction === 0 && !jump };
  }

  poll(keypad: Keypad, onGround: boolean): Controls {
    const { finger, leapIsNew } = this;
    const steered = keypad.horizontal || finger.direction;
    const isOverruled = keypad.horizontal !== 0 || finger.direction === -this.leapDirection;
    if (!leapIsNew && (onGround || isOverruled)) this.leapDirection = 0;
    if (this.fingerLifted) this.finger = AT_REST;
    this.leapIsNew = false;
    this.fireWasUp ||= !keypad.isDown("fire");
    return {
      direction: steered || this.leapDirection,
      jump: keypad.isDown("up") || finger.jump || leapIsNew,
      attack: (keypad.isDown("fire") && this.fireWasUp) || finger.attack,
    };
  }
}
