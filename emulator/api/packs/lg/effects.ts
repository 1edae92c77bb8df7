import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { startEffect } from "../common/effects.ts";
import { Tune } from "../common/Tune.ts";
import { Voice } from "../common/Voice.ts";

const WHITE = 0xffffff;

/** The screen is always lit, and in one colour. */
export class BackLight {
  static on(): void {}
  static off(): void {}
  static setColor(): void {}

  static numColors(): number {
    return 1;
  }

  static getColor(): number {
    return WHITE;
  }
}

/** The phone has none. */
export class LED {
  static getNumber(): number {
    return 0;
  }

  static getColorDepth(): number {
    return 0;
  }

  static getColor(): number {
    return 0;
  }

  static setColor(): void {}
}

export class Vibration {
  static getLevelNum(): number {
    return 1;
  }

  static start(level: number, timeout: number): void {
    startEffect("vibrate", level > 0 ? Math.max(timeout, 0) : 0);
  }

  static stop(): void {
    startEffect("vibrate", 0);
  }
}

const NOTE_NAMES = ["C", "CS", "D", "DS", "E", "F", "FS", "G", "GS", "A", "AS", "B"];
const LOWEST_BEEP = 69;
const BEEPS = Array.from({ length: 37 }, (_, tone) => LOWEST_BEEP + tone);

/** LG published the tones' names without their values. Here they count up from the lowest. */
export class Beep {
  static playBeep(tone: number, duration: number): void {
    if (duration <= 0) return;
    const tune = new Tune();
    tune.add(BEEPS[Math.abs(tone) % BEEPS.length], duration);
    new Voice("LG beep", tune.toClip()).playFromStart(1);
  }
}

const TONES = BEEPS.map((key, tone) => [`SND_${Math.floor(key / 12) - 1}OCT_${NOTE_NAMES[key % 12]}`, tone]);

declare({
  host: BackLight,
  java: `final class mmpp.media.BackLight @api(lg)
    static void on(int)
    static void off()
    static int numColors()
    static void setColor(int)
    static int getColor()`,
});

declare({
  host: LED,
  java: `final class mmpp.media.LED @api(lg)
    static int getColorDepth()
    static int getNumber()
    static int getColor(int)
    static void setColor(int, int)`,
});

declare({
  host: Vibration,
  java: `final class mmpp.media.Vibration @api(lg)
    static int getLevelNum()
    static void start(int, int)
    static void stop()`,
});

declare({
  host: Object.assign(Beep, Object.fromEntries(TONES) as object),
  java: `final class mmpp.media.Beep @api(lg)
    new()
    static void playBeep(int, int) @clock`,
});
