import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalStateException } from "../../../jvm/lang/exceptions.ts";
import { Service } from "../../../kernel/Service.ts";
import { Int } from "../../cldc/Int.ts";
import type { Key } from "../../midp/device/keys.ts";
import { KEYPAD } from "../../midp/lcdui/system/Keypad.ts";
import { Phone } from "../../midp/Phone.ts";
import { checkRange, LONGEST_EFFECT_MS, startEffect } from "../common/effects.ts";

/** In the order of their bits. */
const KEYS = [..."0123456789*#", "up", "left", "right", "down", "fire", "soft1", "soft2", "menu"] as Key[];
/** Their bits follow those of the keys. */
const DIAGONALS: Key[][] = [
  ["up", "right"],
  ["up", "left"],
  ["down", "right"],
  ["down", "left"],
];
const FULL = 100;

export class DeviceControl {
  static readonly BATTERY = 1;
  static readonly FIELD_INTENSITY = 2;
  static readonly KEY_STATE = 3;
  static readonly VIBRATION = 4;
  static readonly BACK_LIGHT = 5;
  static readonly EIGHT_DIRECTIONS = 6;

  private readonly active = new Set<number>();
  private blinksUntil = 0;

  static getDefaultDeviceControl(): DeviceControl {
    return DEVICE_CONTROL.current();
  }

  getDeviceState(deviceNo: number): number {
    checkRange(deviceNo, DeviceControl.BATTERY, DeviceControl.KEY_STATE, "the device");
    if (deviceNo !== DeviceControl.KEY_STATE) return FULL;
    const { held } = KEYPAD.current();
    const hasDiagonals = this.active.has(DeviceControl.EIGHT_DIRECTIONS);
    const diagonals = DIAGONALS.map((pair) => hasDiagonals && pair.every((key) => held.has(key)));
    const merged = DIAGONALS.filter((_, at) => diagonals[at]).flat();
    const bits = [...KEYS.map((key) => held.has(key) && !merged.includes(key)), ...diagonals];
    return bits.reduce((state, isSet, bit) => state | (Number(isSet) << bit), 0);
  }

  isDeviceActive(deviceNo: number): boolean {
    return this.active.has(checkSwitch(deviceNo));
  }

  setDeviceActive(deviceNo: number, active: boolean): boolean {
    this.active[active ? "add" : "delete"](checkSwitch(deviceNo));
    if (deviceNo === DeviceControl.VIBRATION) startEffect("vibrate", active ? LONGEST_EFFECT_MS : 0);
    if (deviceNo === DeviceControl.BACK_LIGHT && this.isBlinking) this.blinkFor(0);
    return true;
  }

  blink(lighting: number, extinction: number, repeat: number): void {
    checkRange(lighting, 0, 1000, "the time lit");
    checkRange(extinction, 0, Int.MAX_VALUE, "the time dark");
    checkRange(repeat, 0, Int.MAX_VALUE, "the count");
    if (this.isBlinking) throw new IllegalStateException("the backlight is blinking already");
    this.blinkFor(Math.min((lighting + extinction) * repeat, LONGEST_EFFECT_MS));
  }

  getKeyRepeatState(): boolean {
    return Boolean(Phone.current().device.keys.repeat);
  }

  /** The handset's profile decides, so this succeeds only if it changes nothing. */
  setKeyRepeatState(_key: number, state: boolean): boolean {
    return state === this.getKeyRepeatState();
  }

  private get isBlinking(): boolean {
    return Phone.current().clock.now < this.blinksUntil;
  }

  private blinkFor(ms: number): void {
    this.blinksUntil = Phone.current().clock.now + ms;
    startEffect("backlight", ms);
  }
}

const checkSwitch = (deviceNo: number) =>
  checkRange(deviceNo, DeviceControl.VIBRATION, DeviceControl.EIGHT_DIRECTIONS, "the device");

const NAME = "com.vodafone.v10.system.device.DeviceControl";

const DEVICE_CONTROL = new Service(() => new DeviceControl(), { id: "vodafone device", type: NAME });

declare({
  host: DeviceControl,
  java: `class ${NAME} @api(vodafone)
    static final DeviceControl getDefaultDeviceControl()
    int getDeviceState(int)
    boolean isDeviceActive(int)
    boolean setDeviceActive(int, boolean) @clock
    void blink(int, int, int) @clock
    boolean setKeyRepeatState(int, boolean)
    boolean getKeyRepeatState(int)`,
  saved: { version: 1, fields: { active: "Set<4..6>", blinksUntil: "count" } },
});
