import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { Int } from "../../cldc/Int.ts";
import { checkRange, startEffect } from "../common/effects.ts";

export class Vibration {
  static isSupported(): boolean {
    return true;
  }

  static start(seconds: number, strength: number): void {
    checkRange(strength, 1, 5, "the strength");
    startEffect("vibrate", checkRange(seconds, 0, Int.MAX_VALUE, "the duration") * 1000);
  }

  static stop(): void {
    startEffect("vibrate", 0);
  }
}

declare({
  host: Vibration,
  java: `final class com.samsung.util.Vibration @api(samsung)
    static boolean isSupported()
    static void start(int, int)
    static void stop()`,
});
