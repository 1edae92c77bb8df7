import { Int } from "candybar/midp";

const TICKS_PER_SECOND = 60;
/** After a longer stall the lost time is given up, since replaying it would rush the player into harm. */
const MOST_TICKS_AT_ONCE = 6;

/** Counts out 60 ticks a second, however many frames the phone can show. No whole number of milliseconds does that. */
export class Metronome {
  /** The ticks given out since `secondStart`. */
  private count = 0;

  constructor(private secondStart: number) {}

  /** How many ticks have come due since the last call. */
  takeDue(now: number): number {
    let due = 0;
    for (; this.millisToNext(now) === 0; due++) {
      if (due === MOST_TICKS_AT_ONCE) {
        this.secondStart = now;
        this.count = 1;
        break;
      }
      this.count = (this.count + 1) % TICKS_PER_SECOND;
      if (this.count === 0) this.secondStart += 1000;
    }
    return due;
  }

  millisToNext(now: number): number {
    return Math.max(0, this.secondStart + Int.div(this.count * 1000, TICKS_PER_SECOND) - now);
  }
}
