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
