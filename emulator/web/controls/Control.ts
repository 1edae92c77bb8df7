import type { HandsetKey } from "../input/HeldKeys.ts";
import { KEY_MAP } from "../input/keyMap.ts";
import { SPACE } from "../storage/space.ts";

/** Where `localStorage` keeps the player's changes. */
export const STORAGE_KEY = `${SPACE}candybar-keys`;

/** How the name of a source begins, if it is a gamepad. */
export const PAD = "pad";
export const SECOND_PAD = "second pad";

const ACTION_KEYS = { KeyF: "fastForward", KeyR: "rewind", KeyS: "quickSave", KeyL: "quickLoad" } as const;

/** Something that the page does, and the phone never hears of. */
export type Action = (typeof ACTION_KEYS)[keyof typeof ACTION_KEYS];

/** Whatever a key or a button can stand for. */
export type Control = HandsetKey | Action;

/** What each input stands for. An input is a `KeyboardEvent.code`, or a gamepad's button or lean of a stick. */
export type Bindings = ReadonlyMap<string, Control>;

export const ACTIONS: readonly Action[] = Object.values(ACTION_KEYS);
export const DEFAULT_KEYBOARD: Bindings = new Map<string, Control>([...KEY_MAP, ...Object.entries(ACTION_KEYS)]);

/** Digits, `*` and `#` are their own names. */
const NAMES: Partial<Record<Control, string>> = {
  up: "Up",
  down: "Down",
  left: "Left",
  right: "Right",
  fire: "Select or fire",
  soft1: "Left soft key",
  soft2: "Right soft key",
  menu: "Menu key",
  clear: "Clear key",
  back: "Back key",
  call: "Green key: incoming call",
  end: "Red key: quit the game",
  fastForward: "Fast-forward (hold)",
  rewind: "Rewind (hold)",
  quickSave: "Quick save",
  quickLoad: "Quick load",
};

export const nameOf = (control: Control) => NAMES[control] ?? `${control} key`;

export const isAction = (control: Control): control is Action => ACTIONS.includes(control as Action);

export const inputsOf = (bindings: Bindings, control: Control) =>
  [...bindings.keys()].filter((input) => bindings.get(input) === control);
