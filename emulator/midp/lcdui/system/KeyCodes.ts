import { IllegalArgumentException } from "../../../cldc/lang/exceptions.ts";
import type { Device } from "../../device/Device.ts";
import { GAME_ACTIONS, type GameAction, KEYS, type Key } from "../../device/keys.ts";

const KEY_NAMES: Partial<Record<Key, string>> = {
  up: "Up",
  down: "Down",
  left: "Left",
  right: "Right",
  fire: "Select",
  // Ports look for "SOFT" in a key's name to find the soft keys.
  soft1: "SOFT1",
  soft2: "SOFT2",
  menu: "Menu",
  clear: "Clear",
  back: "Back",
};

/** A device's key codes, game actions and key names, looked up either way. */
export class KeyCodes {
  private readonly keysByCode = new Map<number, Key>();
  private readonly actionsByKey = new Map<Key, number>();
  private readonly codesByAction = new Map<number, number | undefined>();

  constructor({ codes, actions }: Device["keys"]) {
    for (const key of KEYS) {
      const code = codes[key];
      if (code !== undefined) this.keysByCode.set(code, key);
    }
    for (const [name, keys] of Object.entries(actions)) {
      const action = GAME_ACTIONS[name as GameAction];
      this.codesByAction.set(action, codes[keys[0]]);
      for (const key of keys) this.actionsByKey.set(key, action);
    }
  }

  /** 0 for a key with no game action. */
  actionOf(keyCode: number): number {
    return this.actionOfKey(this.keyOf(keyCode));
  }

  actionOfKey(key: Key): number {
    return this.actionsByKey.get(key) ?? 0;
  }

  nameOf(keyCode: number): string {
    const key = this.keyOf(keyCode);
    return KEY_NAMES[key] ?? key;
  }

  codeOfAction(gameAction: number): number {
    const code = this.codesByAction.get(gameAction);
    if (code === undefined) throw new IllegalArgumentException(`${gameAction} is not a game action`);
    return code;
  }

  private keyOf(keyCode: number): Key {
    const key = this.keysByCode.get(keyCode);
    if (!key) throw new IllegalArgumentException(`${keyCode} is not a key code on this phone`);
    return key;
  }
}
