import { type Connection, connect, type Port, type Told, telling } from "./connect.ts";
import { askAboutSilence } from "./SilenceQuestion.tsx";
import { Watchdog } from "./Watchdog.ts";

/** Why a Worker is gone: the user stopped it, or its code did not load. */
export type Loss = { type: "stopped" | "broken"; message: string };

/** What any Worker can tell the page. */
export interface Watcher {
  /** For long work, which cannot answer a ping. */
  alive(): void;
  /** Something was thrown that no caller is waiting for. */
  failed(message: string): void;
}

export interface WorkerLike extends Port {
  onerror: ((event: ErrorEvent) => void) | null;
  terminate(): void;
}

/** A Worker whose silence is put to the user. Real time cannot tell a hang from a busy computer, so it ends nothing. */
export class WatchedWorker<Service extends object, Listener = unknown> {
  /** A call rejects with what it throws, or when the Worker is stopped. */
  readonly ask: Connection<Service>;
  /** What a call throws goes to the listener's `failed`. */
  readonly tell: Told<Service> = telling((name, args) => void this.attempt(this.ask.$call(name, ...args)));
  readonly #watchdog: Watchdog;

  constructor(
    private readonly worker: WorkerLike,
    private readonly listener: Listener & Pick<Watcher, "failed">,
    onLoss: (loss: Loss) => void,
    patienceMs?: number,
  ) {
    const lose = (loss: Loss) => {
      this.stop(loss.message);
      onLoss(loss);
    };
    const answers = {
      wait: () => this.#watchdog.feed(),
      stop: () => lose({ type: "stopped", message: "You stopped it while it was not answering." }),
    };
    this.#watchdog = new Watchdog(
      () => void this.attempt(this.ask.$callRaw({ method: "ping", args: [] }).then(() => this.#watchdog.feed())),
      (isSilent) => askAboutSilence(answers, isSilent),
      patienceMs,
    );
    this.ask = connect(worker, { ...listener, alive() {} }, (call) => {
      this.#watchdog.feed();
      // The Worker waits for no answer, so a fault of the listener's would go unseen.
      try {
        call();
      } catch (error) {
        reportError(error);
      }
    });
    // A script that fails to load raises a bare Event. Errors in a running Worker come as `failed`.
    worker.onerror = (event) =>
      lose({
        type: "broken",
        message: event instanceof ErrorEvent ? event.message : "Its code could not be downloaded.",
      });
  }

  /** Resolves when a call is over, however it ends. What it throws goes to the listener's `failed`. */
  async attempt(call: Promise<unknown>): Promise<void> {
    await call.catch((error: Error) => this.ask.$closed || this.listener.failed(error.message));
  }

  /** Open calls reject with `reason`. */
  stop(reason = "The run has ended."): void {
    this.#watchdog.stop();
    this.ask.$close(new Error(reason));
    this.worker.onerror = null;
    this.worker.terminate();
  }
}
