import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { LONGEST_EFFECT_MS, startEffect } from "../common/effects.ts";

export class Vibrator {
  static triggerVibrator(duration: number): void {
    startEffect("vibrate", Math.max(duration, 0));
  }

  static startVibrator(): void {
    startEffect("vibrate", LONGEST_EFFECT_MS);
  }

  static stopVibrator(): void {
    startEffect("vibrate", 0);
  }
}

declare({
  host: Vibrator,
  java: `class com.siemens.mp.game.Vibrator @api(siemens)
    new()
    static void triggerVibrator(int)
    static void startVibrator()
    static void stopVibrator()`,
});
