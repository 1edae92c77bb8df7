const PING_MS = 500;
export const PATIENCE_MS = 4000;

/**
 * Notices when a Worker stops answering. It counts its own pings instead of reading a clock, so a computer that wakes
 * from sleep is not mistaken for a hang.
 */
export class Watchdog {
  #unanswered = 0;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly ping: () => void,
    private readonly onHang: () => void,
    private readonly patienceMs: number,
  ) {}

  /** The first sign of life starts the watch, so a slow download is not a hang either. */
  feed(): void {
    this.#unanswered = 0;
    this.#timer ??= setInterval(() => this.#check(), PING_MS);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  #check(): void {
    if (++this.#unanswered * PING_MS < this.patienceMs) {
      this.ping();
    } else {
      this.stop();
      this.onHang();
    }
  }
}
