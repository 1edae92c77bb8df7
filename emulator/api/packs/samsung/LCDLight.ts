import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { Int } from "../../cldc/Int.ts";
import { checkRange } from "../common/effects.ts";

/** The screen is always lit, so neither call shows. */
export class LCDLight {
  static isSupported(): boolean {
    return true;
  }

  static on(seconds: number): void {
    checkRange(seconds, 0, Int.MAX_VALUE, "the duration");
  }

  static off(): void {}
}

declare({
  host: LCDLight,
  java: `final class com.samsung.util.LCDLight @api(samsung)
    static boolean isSupported()
    static void on(int)
    static void off()`,
});
