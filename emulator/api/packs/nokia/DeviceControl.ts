import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { asLong } from "../../cldc/arguments.ts";
import { checkRange, startEffect } from "../common/effects.ts";

export class DeviceControl {
  /** The screen is always lit, so this only checks its arguments. */
  static setLights(num: number, level: number): void {
    checkRange(num, 0, 0, "the light's number");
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
}

declare({
  host: DeviceControl,
  java: `class com.nokia.mid.ui.DeviceControl @api(nokia-ui)
    static void setLights(int, int)
    static void flashLights(long)
    static void startVibra(int, long)
    static void stopVibra()`,
});
