import { signal } from "@preact/signals";
import type { Holder } from "../input/keyboard.ts";
import { type Control, PAD } from "./Control.ts";
import { readPad } from "./padInputs.ts";

interface GamepadHost {
  readonly holder: Holder<Control>;
  /** To tell its keys from those of other `Gamepads`. */
  readonly source?: string;
  /** Those of the connected pads that it plays, if not all. */
  pick?(pads: Gamepad[]): Gamepad[];
  controlsOf(inputs: readonly string[]): Control[];
  /** False while the player's attention is elsewhere. */
  isHeeded(): boolean;
  tell(news: string): void;
  /** A press may permit sound, as a click does, but raises no event. */
  onGesture(): void;
}

/** Plays several gamepads as one. It polls only while there is any. */
export class Gamepads {
  readonly count = signal(0);
  /** Hears each new press, heeded or not. */
  onPress: ((input: string) => void) | undefined;

  #on: ReadonlySet<string> = new Set();
  /** On since before they were heeded, or since `letGo`. They count again once they have been off. */
  #stale: ReadonlySet<string> = new Set();
  #held: readonly Control[] = [];
  #frame = 0;

  constructor(private readonly host: GamepadHost) {
    for (const change of ["gamepadconnected", "gamepaddisconnected"]) addEventListener(change, () => this.#recount());
    addEventListener("blur", () => this.letGo());
    this.#recount();
  }

  letGo(): void {
    this.#stale = this.#on;
    this.#hold([]);
  }

  #recount(): void {
    const pads = connectedPads();
    if (pads.length < this.count.value) this.host.tell("Gamepad disconnected");
    else if (pads.length > this.count.value) {
      const isStandard = pads.every(({ mapping }) => mapping === "standard");
      this.host.tell(
        isStandard ? "Gamepad connected" : "Gamepad connected. Its layout is unknown, so check its buttons.",
      );
    }
    this.count.value = pads.length;
    // A browser reveals a pad at its first press, which is not meant for the game.
    this.#on = this.#read(pads);
    this.letGo();
    cancelAnimationFrame(this.#frame);
    if (pads.length > 0) this.#poll();
  }

  #read(pads: Gamepad[]): Set<string> {
    return new Set((this.host.pick?.(pads) ?? pads).flatMap((pad) => readPad(pad, this.#on)));
  }

  #poll(): void {
    this.#frame = requestAnimationFrame(() => this.#poll());
    const before = this.#on;
    this.#on = this.#read(connectedPads());
    const on = [...this.#on];
    this.#stale = new Set(this.host.isHeeded() ? on.filter((input) => this.#stale.has(input)) : on);
    this.#hold(this.host.controlsOf(on.filter((input) => !this.#stale.has(input))));
    for (const input of on.filter((input) => !before.has(input))) {
      this.host.onGesture();
      this.onPress?.(input);
    }
  }

  /** Keys rise before others fall, since many games keep track of one key only. */
  #hold(controls: readonly Control[]): void {
    const { holder, source = PAD } = this.host;
    const before = this.#held;
    this.#held = controls;
    for (const control of before) if (!controls.includes(control)) holder.release(`${source} ${control}`);
    for (const control of controls) if (!before.includes(control)) holder.hold(`${source} ${control}`, control);
  }
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Over plain HTTP, or in a frame that is not allowed gamepads.
    return [];
  }
}
