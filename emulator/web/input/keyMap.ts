import type { HandsetKey } from "./HeldKeys.ts";

export const DIGITS = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"] as const;

/** By `KeyboardEvent.code`, which is a key's position, so that every keyboard layout works. */
export const KEY_MAP: ReadonlyMap<string, HandsetKey> = new Map<string, HandsetKey>([
  ["ArrowUp", "up"],
  ["ArrowDown", "down"],
  ["ArrowLeft", "left"],
  ["ArrowRight", "right"],
  ["Enter", "fire"],
  ["NumpadEnter", "fire"],
  ["Space", "fire"],
  ["KeyQ", "soft1"],
  ["F1", "soft1"],
  ["KeyW", "soft2"],
  ["F2", "soft2"],
  ["KeyM", "menu"],
  ["F3", "menu"],
  ["Backspace", "clear"],
  ["KeyB", "back"],
  ["KeyC", "call"],
  ["Escape", "end"],
  ["Minus", "*"],
  ["NumpadMultiply", "*"],
  ["Equal", "#"],
  ["NumpadDivide", "#"],
  ...DIGITS.flatMap((digit) => [[`Digit${digit}`, digit] as const, [`Numpad${digit}`, digit] as const]),
]);
