import type { HandsetKey } from "./HeldKeys.ts";

const DIGITS = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"] as const;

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
  ["KeyC", "call"],
  ["Escape", "end"],
  ["Minus", "*"],
  ["NumpadMultiply", "*"],
  ["Equal", "#"],
  ["NumpadDivide", "#"],
  ...DIGITS.flatMap((digit) => [[`Digit${digit}`, digit] as const, [`Numpad${digit}`, digit] as const]),
]);

/** The map as the page explains it. A row shows only on a phone that has its `key`. */
export const KEY_LEGEND: readonly { key: HandsetKey; name: string; caps: readonly string[] }[] = [
  { key: "up", name: "Move", caps: ["←", "↑", "↓", "→"] },
  { key: "fire", name: "Select or fire", caps: ["Enter", "Space"] },
  { key: "soft1", name: "Left and right soft keys", caps: ["Q", "W"] },
  { key: "menu", name: "Menu key", caps: ["M"] },
  { key: "0", name: "Digits", caps: ["0–9", "Numpad"] },
  { key: "*", name: "* and #", caps: ["-", "="] },
  { key: "call", name: "Green key: incoming call", caps: ["C"] },
  { key: "end", name: "Red key: quit the game", caps: ["Esc"] },
];
