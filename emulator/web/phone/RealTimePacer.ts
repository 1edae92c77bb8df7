/** How overdue a phone may be and still catch up. Past this, the time is dropped instead of being played fast. */
const MAX_LAG_MS = 100;
const FAST_SPEED = 4;
/** Fast-forward works in bursts, which start this often and show a frame each. */
const BURST_EVERY_MS = 16;
/** A burst ends by then, however far it got, so that keys and the watchdog are heard. */
const LONGEST_BURST_MS = 30;
/** The virtual time between a burst's looks at the real clock. */
const STRIDE_MS = 16;

/** Whatever runs on a virtual clock: one phone, or several in lockstep. */
export interface Paced {
  readonly time: number;
  readonly nextWake: number;
  advance(ms: number): void;
}

/** Keeps a virtual clock level with the real one, and sleeps until something is due, unless it fast-forwards. */
export class RealTimePacer {
  /** The real time at which the virtual clock read zero. */
  #origin: number;
  #isFast = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `since` is the real time that the clock's present reading stands for. */
  constructor(
    private readonly paced: Paced,
    private readonly onStep: () => void,
    since = performance.now(),
  ) {
    this.#origin = since - paced.time;
  }

  /** Runs what is due. `change` happens at the present moment, and what it sets off runs at once. */
  step(change?: () => void): void {
    this.stop();
    if (!this.#isFast) this.#catchUp();
    // With a burst for each input, a drag would queue up faster than it was served.
    else if (!change) this.#burst();
    if (change) {
      change();
      this.paced.advance(1);
    }
    const next = this.#isFast ? this.paced.time + BURST_EVERY_MS : this.paced.nextWake;
    const wait = this.#origin + next - performance.now();
    // A longer delay would overflow the timer and fire at once.
    if (wait < Infinity) this.#timer = setTimeout(() => this.step(), Math.min(Math.ceil(wait), 2 ** 31 - 1));
    this.onStep();
  }

  fastForward(isOn: boolean): void {
    this.step(() => {
      this.#isFast = isOn;
    });
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #burst(): void {
    const { paced } = this;
    const start = performance.now();
    const end = paced.time + Math.round(Math.min(start - this.#origin - paced.time, MAX_LAG_MS) * FAST_SPEED);
    while (paced.time < end && performance.now() < start + LONGEST_BURST_MS)
      paced.advance(Math.min(STRIDE_MS, end - paced.time));
    this.#origin = start - paced.time;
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
