/** Virtual time, in milliseconds since launch. It moves only by work or by waiting, never by itself. */
export class Clock {
  now = 0;
  private spentMicros = 0;

  /** Charges for work done, so that time passes even while no thread sleeps. */
  spend(micros: number): void {
    this.spentMicros += micros;
    if (this.spentMicros < 1000) return;
    this.now += Math.floor(this.spentMicros / 1000);
    this.spentMicros %= 1000;
  }

  /** Waiting absorbs the part of a millisecond already spent, so a loop that sleeps 25 ms ticks every 25 ms. */
  idleUntil(time: number): void {
    if (time <= this.now) return;
    this.now = time;
    this.spentMicros = 0;
  }
}
