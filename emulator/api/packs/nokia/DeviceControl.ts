import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { Service } from "../../../kernel/Service.ts";
import { asLong } from "../../cldc/arguments.ts";
import { KEYPAD } from "../../midp/lcdui/system/Keypad.ts";
import { Phone } from "../../midp/Phone.ts";
import { checkRange, startEffect } from "../common/effects.ts";

/** When the MIDlet last said that the user was there. */
const RESET = new Service(() => [0], { id: "nokia inactivity", type: "List<count>" });

export class DeviceControl {
  static readonly KEYMAT_DEFAULT = 0;
  static readonly KEYMAT_NUMERIC = 1;
  static readonly KEYMAT_ALPHANUMERIC = 2;
  static readonly KEYMAT_OFF = 3;

  /** The screen is always lit and the cover has no lights, so this only checks its arguments. */
  static setLights(num: number, level: number): void {
    checkRange(num, 0, 1, "the light's number");
    checkRange(level, 0, 100, "the level");
  }

  static flashLights(duration: number | bigint): void {
    startEffect("backlight", asLong(duration, "DeviceControl.flashLights"));
  }

  static startVibra(freq: number, duration: number | bigint): void {
    const ms = asLong(duration, "DeviceControl.startVibra");
    startEffect("vibrate", checkRange(freq, 0, 100, "the frequency") === 0 ? Math.min(ms, 0) : ms);
  }

  static stopVibra(): void {
    startEffect("vibrate", 0);
  }

  /** In seconds, since a key was last pressed. */
  static getUserInactivityTime(): number {
    const since = Math.max(RESET.current()[0], KEYPAD.current().pressedAt);
    return Math.floor((Phone.current().clock.now - since) / 1000);
  }

  static resetUserInactivityTime(): void {
    RESET.current()[0] = Phone.current().clock.now;
  }
}

declare({
  host: DeviceControl,
  java: `class com.nokia.mid.ui.DeviceControl @api(nokia-ui)
    static void setLights(int, int)
    static void flashLights(long)
    static void startVibra(int, long)
    static void stopVibra()
    static int getUserInactivityTime() @clock
    static void resetUserInactivityTime() @clock`,
});
