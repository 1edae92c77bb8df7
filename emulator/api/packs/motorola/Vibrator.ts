import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { type Activity, Wait } from "../../../kernel/Activity.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { Service } from "../../../kernel/Service.ts";
import { Int } from "../../cldc/Int.ts";
import { type Phone, withPhone } from "../../midp/Phone.ts";
import { checkRange, startEffect } from "../common/effects.ts";

/** The thread that repeats a periodic vibration. */
export class Pulses extends Wait {
  private nextAt = Infinity;
  private onMs = 0;
  private offMs = Infinity;

  constructor(private readonly phone: Phone) {
    super();
    phone.spawn("vibrator", "system", this);
  }

  get reason(): string {
    return "vibrator";
  }

  begin(onMs: number, offMs = Infinity): void {
    this.onMs = onMs;
    this.offMs = offMs;
    this.pulse();
  }

  readyAt(): number {
    return this.nextAt;
  }

  resume(): Activity {
    if (this.phone.clock.now >= this.nextAt) this.pulse();
    return this;
  }

  private pulse(): void {
    this.nextAt = this.phone.clock.now + this.onMs + this.offMs;
    startEffect("vibrate", this.onMs);
  }
}

const PULSES = new Service((phone: Phone) => new Pulses(phone), { id: "motorola vibrator", type: "Pulses" });

const checkTime = (ms: number) => checkRange(ms, 1, Vibrator.MAX_VIBRATE_TIME, "the time");

export class Vibrator {
  static readonly MAX_VIBRATE_TIME = 300_000;
  static readonly MIN_PAUSE_TIME = 2000;

  static vibrateFor(ms: number): void {
    PULSES.current().begin(checkTime(ms));
  }

  static vibratePeriodically(onMs: number, offMs = onMs): void {
    PULSES.current().begin(checkTime(onMs), checkRange(offMs, Vibrator.MIN_PAUSE_TIME, Int.MAX_VALUE, "the pause"));
  }

  static vibratorOn(): void {
    Vibrator.vibrateFor(Vibrator.MAX_VIBRATE_TIME);
  }

  static vibratorOff(): void {
    PULSES.current().begin(0);
  }

  /** Motorola did not publish the tones' numbers, so any is taken, and all feel the same. */
  static setVibrateTone(_tone: number): void {}
}

declare({
  host: Vibrator,
  java: `class com.motorola.multimedia.Vibrator @api(motorola)
    static void vibrateFor(int)
    static void vibratePeriodically(int)
    static void vibratePeriodically(int, int)
    static void vibratorOn()
    static void vibratorOff()
    static void setVibrateTone(int)`,
});

saveAs("Pulses", Pulses, {
  version: 1,
  fields: { nextAt: "time", onMs: "count", offMs: "time" },
  derived: withPhone,
});
