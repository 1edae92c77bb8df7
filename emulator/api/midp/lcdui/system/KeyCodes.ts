import { IllegalArgumentException } from "../../../../jvm/lang/exceptions.ts";
import { Service } from "../../../../kernel/Service.ts";
import type { Device } from "../../device/Device.ts";
import { GAME_ACTIONS, type GameAction, KEYS, type Key } from "../../device/keys.ts";
import type { Phone } from "../../Phone.ts";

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
  private readonly names = new Map<number, string>();
  private readonly actionsByCode = new Map<number, number>();
  private readonly codesByAction = new Map<number, number>();

  constructor(readonly device: Device) {
    const { keys } = device;
    for (const key of KEYS) {
      const code = keys.codes[key];
      if (code !== undefined) this.names.set(code, KEY_NAMES[key] ?? String.fromCharCode(code));
    }
    for (const [name, members] of Object.entries(keys.actions)) {
      const action = GAME_ACTIONS[name as GameAction];
      for (const member of members) {
        const code = typeof member === "number" ? member : (keys.codes[member] ?? 0);
        this.actionsByCode.set(code, action);
        if (!this.codesByAction.has(action)) this.codesByAction.set(action, code);
        if (!this.names.has(code)) this.names.set(code, String.fromCharCode(code));
      }
    }
  }

  /** Undefined for a key that the phone lacks. */
  codeOfKey(key: Key): number | undefined {
    return this.device.keys.codes[key];
  }

  /** 0 for a key with no game action. */
  actionOfKey(key: Key): number {
    return this.actionsByCode.get(this.codeOfKey(key) ?? 0) ?? 0;
  }

  actionOf(keyCode: number): number {
    this.nameOf(keyCode);
    return this.actionsByCode.get(keyCode) ?? 0;
  }

  nameOf(keyCode: number): string {
    const name = this.names.get(keyCode);
    if (name === undefined) throw new IllegalArgumentException(`${keyCode} is not a key code on this phone`);
    return name;
  }

  codeOfAction(gameAction: number): number {
    const code = this.codesByAction.get(gameAction);
    if (code === undefined) throw new IllegalArgumentException(`${gameAction} is not a game action`);
    return code;
  }
}

/** The porting lab swaps it, to learn whether a key would work with another phone's code. */
export const KEY_CODES = new Service(({ device }: Phone) => new KeyCodes(device));
