const PING_MS = 500;
const PATIENCE_MS = 4000;

/**
 * Notices when a Worker stops answering, and when it answers again. It counts its own pings instead of reading a clock,
 * so a computer that wakes from sleep is not mistaken for a silent Worker.
 */
export class Watchdog {
  #unanswered = 0;
  #isSilent = false;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly ping: () => void,
    private readonly onChange: (isSilent: boolean) => void,
    private readonly patienceMs = PATIENCE_MS,
  ) {}

  /** The first sign of life starts the watch, so a slow download is not silence either. */
  feed(): void {
    this.#unanswered = 0;
    this.#setSilent(false);
    this.#timer ??= setInterval(() => this.#check(), PING_MS);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#setSilent(false);
  }

  #check(): void {
    if (++this.#unanswered * PING_MS < this.patienceMs) this.ping();
    else this.#setSilent(true);
  }

  #setSilent(isSilent: boolean): void {
    if (isSilent === this.#isSilent) return;
    this.#isSilent = isSilent;
    this.onChange(isSilent);
  }
}
