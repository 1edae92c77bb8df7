import type { Key } from "../../api/midp/device/keys.ts";
import type { Profile } from "../../handset/profile/Profile.ts";
import type { KeyPatch, KeyRow, Skin } from "../../handset/profile/skin.ts";
import { type HandsetKey, hasKey } from "../input/HeldKeys.ts";
import { type Box, cell } from "./geometry.ts";

/** A key top. On a QWERTY keyboard it has a `letter`, and no `name` unless it doubles as one of the phone's keys. */
export interface PlacedKey {
  name?: HandsetKey;
  letter?: string;
  patch: KeyPatch;
  box: Box;
}

export const GRID = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "*", "0", "#"] as const;
const QWERTY = ["qwertyuiop", "asdfghjkl'", "zxcvbnm,.?"];

/** The letters that carry the keys of `GRID`, in its order. */
const GRID_LETTERS = "rtyfghvbnumj";

/** The share of its row that a call key takes, unless the skin says. */
const CALL_KEY = 1 / 3.4;

/** The keys that a profile has, apart from its joystick or pad, each where its skin puts it. */
export function placeKeys(profile: Profile): PlacedKey[] {
  const { softKeys, callKeys, separateKeys, keypad } = profile.skin;
  const softRow = (["soft1", "menu", "soft2"] as const).filter((name) => hasKey(profile, name) && !separateKeys[name]);
  return [
    ...(softKeys ? placeRow(softKeys, softRow, 1 / softRow.length) : []),
    ...placeRow(callKeys, ["call", "end"], CALL_KEY),
    ...(keypad ? placeKeypad(keypad) : []),
    ...Object.entries(separateKeys).map(([name, patch]) => ({ name: name as Key, patch, box: cell(patch, 0, 1) })),
  ].filter(({ name }) => !name || hasKey(profile, name));
}

function placeRow(patch: KeyRow, names: HandsetKey[], share: number): PlacedKey[] {
  const columns = patch.keyWidth ? patch.width / patch.keyWidth : 1 / share;
  const step = (columns - 1) / Math.max(1, names.length - 1);
  return names.map((name, index) => ({ name, patch, box: cell(patch, index * step, columns) }));
}

function placeKeypad(patch: NonNullable<Skin["keypad"]>): PlacedKey[] {
  if (patch.style === "grid") {
    return GRID.map((name, index) => ({ name, patch, box: cell(patch, index % 3, 3, Math.floor(index / 3), 4) }));
  }
  return QWERTY.flatMap((letters, row) =>
    [...letters].map((letter, column) => ({
      name: GRID[GRID_LETTERS.indexOf(letter)],
      letter,
      patch,
      box: cell(patch, column, letters.length, row, QWERTY.length),
    })),
  );
}
