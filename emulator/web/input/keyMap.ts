import type { Profile } from "../../handset/Profile.ts";
import { type HandsetKey, hasKey } from "./HeldKeys.ts";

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

/** Each row's caps, by the key of the phone that they press. */
const LEGEND: Record<string, Partial<Record<HandsetKey, string[]>>> = {
  Move: { left: ["←"], up: ["↑"], down: ["↓"], right: ["→"] },
  "Select or fire": { fire: ["Enter", "Space"] },
  "Left and right soft keys": { soft1: ["Q"], soft2: ["W"] },
  "Menu key": { menu: ["M"] },
  "Clear key": { clear: ["Backspace"] },
  "Back key": { back: ["B"] },
  Digits: Object.fromEntries(DIGITS.map((digit) => [digit, [digit]])),
  "* and #": { "*": ["-"], "#": ["="] },
  "Green key: incoming call": { call: ["C"] },
  "Red key: quit the game": { end: ["Esc"] },
};

/** The map as the page explains it, without the keys that this phone lacks. */
export function keyLegendOf(profile: Profile): { name: string; caps: string[] }[] {
  return Object.entries(LEGEND)
    .map(([name, row]) => ({
      name,
      caps: Object.entries(row).flatMap(([key, caps]) => (hasKey(profile, key as HandsetKey) ? caps : [])),
    }))
    .filter(({ caps }) => caps.length > 0)
    .map((row) => (row.caps.length === DIGITS.length ? { ...row, caps: ["0–9", "Numpad"] } : row));
}
