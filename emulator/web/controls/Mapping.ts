import { type Bindings, type Control, DEFAULT_KEYBOARD } from "./Control.ts";
import { DEFAULT_GAMEPAD } from "./padInputs.ts";

export type Device = "keyboard" | "gamepad";

/** The controls in force. */
export interface Mapping extends Record<Device, Bindings> {
  /** What a gamepad's directions send: the joystick's keys, or 2, 4, 6 and 8. */
  readonly directions: "joystick" | "digits";
  /** Whether two directions at once send 1, 3, 7 or 9 instead. */
  readonly diagonals: boolean;
}

/** Stored changes to a mapping. Anything may be in storage, so nothing in it is trusted. */
export type Layer = Readonly<Record<string, unknown>>;

export const DEFAULT_MAPPING: Mapping = {
  keyboard: DEFAULT_KEYBOARD,
  gamepad: DEFAULT_GAMEPAD,
  directions: "joystick",
  diagonals: false,
};

const CONTROLS = new Set<unknown>(DEFAULT_KEYBOARD.values());

/** The page needs Tab and the modifiers, and F1 to F3 are the way out of a text field, where letters type. */
export const isReservedKey = (code: string) =>
  /^(Tab|F[123]|(Shift|Control|Alt|Meta)(Left|Right)|CapsLock|)$/.test(code);

export const layerOf = (value: unknown): Layer => (typeof value === "object" && value !== null ? { ...value } : {});

export function overlay(base: Mapping, { keyboard, gamepad, directions, diagonals }: Layer): Mapping {
  return {
    keyboard: rebind(base.keyboard, keyboard),
    gamepad: rebind(base.gamepad, gamepad),
    directions: directions === "joystick" || directions === "digits" ? directions : base.directions,
    diagonals: typeof diagonals === "boolean" ? diagonals : base.diagonals,
  };
}

function rebind(base: Bindings, changes: unknown): Bindings {
  const bindings = new Map(base);
  for (const [input, control] of Object.entries(layerOf(changes))) {
    if (isReservedKey(input)) continue;
    if (control === null || CONTROLS.has(control)) bindings.delete(input);
    if (CONTROLS.has(control)) bindings.set(input, control as Control);
  }
  return bindings;
}
