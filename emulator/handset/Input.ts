import { KEYS, type Key } from "../midp/device/keys.ts";
import type { Phone } from "../midp/Phone.ts";

/** Something that the world does to a phone. A run is decided by its inputs and their times. Pointers are in LCD pixels. */
export type Input =
  | { readonly type: "keyDown" | "keyUp"; readonly key: Key }
  | { readonly type: "pointerDown" | "pointerMove" | "pointerUp"; readonly x: number; readonly y: number }
  | { readonly type: "call" | "hangup" | "end" };

export interface TimedInput {
  readonly time: number;
  readonly input: Input;
}

const POINTER_PHASES = {
  pointerDown: "pointerPressed",
  pointerMove: "pointerDragged",
  pointerUp: "pointerReleased",
} as const;

export function applyInput({ ui, lifecycle }: Phone, input: Input): void {
  if ("key" in input && !KEYS.includes(input.key)) throw new RangeError(`there is no key "${input.key}"`);
  switch (input.type) {
    case "keyDown":
      ui.keypad.down(input.key);
      break;
    case "keyUp":
      ui.keypad.up(input.key);
      break;
    case "pointerDown":
    case "pointerMove":
    case "pointerUp":
      ui.touch.send(POINTER_PHASES[input.type], Math.floor(input.x), Math.floor(input.y));
      break;
    case "call":
      lifecycle.beginCall();
      break;
    case "hangup":
      lifecycle.endCall();
      break;
    case "end":
      lifecycle.destroy();
      break;
    default:
      throw new RangeError(`there is no such input as ${JSON.stringify(input satisfies never)}`);
  }
}
