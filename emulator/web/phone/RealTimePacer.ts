/** How overdue a phone may be and still catch up. Past this, the time is dropped instead of being played fast. */
const MAX_LAG_MS = 100;

/** Whatever runs on a virtual clock: one phone, or several in lockstep. */
export interface Paced {
  readonly time: number;
  readonly nextWake: number;
  advance(ms: number): void;
}

/** Keeps a virtual clock level with the real one, and sleeps until something is due. */
export class RealTimePacer {
  /** The real time at which the virtual clock read zero. */
  #origin: number;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly paced: Paced,
    private readonly onStep: () => void,
  ) {
    this.#origin = performance.now() - paced.time;
  }

  /** Runs what is due. `change` happens at the present moment, and what it sets off runs at once. */
  step(change?: () => void): void {
    this.stop();
    this.#catchUp();
    if (change) {
      change();
      this.paced.advance(1);
    }
    const wait = this.#origin + this.paced.nextWake - performance.now();
    // A longer delay would overflow the timer and fire at once.
    if (wait < Infinity) this.#timer = setTimeout(() => this.step(), Math.min(Math.ceil(wait), 2 ** 31 - 1));
    this.onStep();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #catchUp(): void {
    const { paced } = this;
    const now = performance.now();
    const lag = now - this.#origin - paced.nextWake;
    if (lag > MAX_LAG_MS) this.#origin += lag;
    // Rounding up finishes a tick whose slices end just after the present, which would otherwise cost another timer.
    const due = Math.ceil(now - this.#origin - paced.time + 0.5);
    if (due > 0) paced.advance(due);
  }
}
