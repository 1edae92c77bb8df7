import type { Paced } from "../../phone/RealTimePacer.ts";

/** A MIDlet that only waits for keys still has a clock to show. */
const TICK_MS = 100;

/** Shows a session to a pacer in real time, while its own passes at `speed` and stops at `end`. */
export class ScaledClock implements Paced {
  time = 0;
  readonly #origin: number;

  constructor(
    private readonly session: Paced,
    private readonly speed: number,
    private readonly end: () => number,
  ) {
    this.#origin = session.time;
  }

  get nextWake(): number {
    return Math.min((this.session.nextWake - this.#origin) / this.speed, this.time + TICK_MS);
  }

  advance(ms: number): void {
    this.time += ms;
    const target = Math.min(this.#origin + this.time * this.speed, this.end());
    this.session.advance(Math.max(0, target - this.session.time));
  }
}
