import { saveAs } from "./forms.ts";

/** How far work that is owed may fall behind. */
const CREDIT_MS = 100;

/** Virtual time, in milliseconds since launch. It moves only by work or by waiting, never by itself. */
export class Clock {
  now = 0;
  spentMicros = 0;
  /** When the work that is owed will be done. */
  busyUntil = 0;

  /** Charges for work done, so that time passes even while no thread sleeps. */
  spend(micros: number): void {
    this.spentMicros += micros;
    if (this.spentMicros < 1000) return;
    this.now += Math.floor(this.spentMicros / 1000);
    this.spentMicros %= 1000;
  }

  /**
   * For the work of TypeScript, whose own statements take no time. It is done during the next waits, so a game that a
   * phone could keep up with is never delayed, and any other is held to the phone's pace.
   */
  owe(micros: number): void {
    this.busyUntil = Math.max(this.busyUntil || 0, this.now) + micros / 1000;
    if (this.busyUntil > this.now + CREDIT_MS + 1) this.idleUntil(Math.floor(this.busyUntil) - CREDIT_MS);
  }

  /** Waiting absorbs the part of a millisecond already spent, so a loop that sleeps 25 ms ticks every 25 ms. */
  idleUntil(time: number): void {
    if (time <= this.now) return;
    this.now = time;
    this.spentMicros = 0;
  }
}

saveAs("Clock", Clock, {
  version: 1,
  fields: { now: "count", spentMicros: "finite", busyUntil: "finite" },
  check: ({ now, spentMicros, busyUntil }) => Math.abs(spentMicros) <= 1000 && busyUntil <= now + 2 * CREDIT_MS,
});
