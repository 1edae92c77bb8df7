import { GAME_ACTIONS, isSoftKey, type Key } from "../api/midp/device/keys.ts";
import { KeyCodes } from "../api/midp/lcdui/system/KeyCodes.ts";
import type { Profile } from "../handset/profile/Profile.ts";

export const formatCode = (code: number) => String(code).replace("-", "−");

export function titleOf(key: Key): string {
  return isSoftKey(key) ? `The ${key === "soft1" ? "left" : "right"} soft key (${key})` : `The ${key} key`;
}

/** What a MIDlet gets for a key on this phone: its code and its game action. */
export function describeKey(profile: Profile, key: Key): string {
  const code = profile.keys.codes[key];
  if (code === undefined) return "no such key";
  if (isSoftKey(key) && profile.quirks.includes("soft-keys-need-commands")) return "Commands only";
  const action = new KeyCodes(profile).actionOfKey(key);
  const [name] = Object.entries(GAME_ACTIONS).find(([, value]) => value === action) ?? ["no game action"];
  return `${formatCode(code)}, ${name}`;
}
