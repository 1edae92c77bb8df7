import type { Alive, Ping } from "./protocol.ts";
import { askAboutSilence } from "./SilenceQuestion.tsx";
import { Watchdog } from "./Watchdog.ts";

/** Why a Worker is gone: the user stopped it, or its code did not load. */
export type Loss = { type: "stopped" | "broken"; message: string };

/** As much of a Worker as the page uses. */
export interface WorkerLike {
  onmessage: ((event: MessageEvent) => void) | null;
  onerror: ((event: ErrorEvent) => void) | null;
  postMessage(message: unknown): void;
  terminate(): void;
}

/** A Worker whose silence is put to the user. Real time cannot tell a hang from a busy computer, so it ends nothing. */
export class WatchedWorker<Request, Report extends { type: string }> {
  readonly #watchdog: Watchdog;

  constructor(
    private readonly worker: WorkerLike,
    onReport: (report: Report) => void,
    onLoss: (loss: Loss) => void,
    patienceMs?: number,
  ) {
    const lose = (loss: Loss) => {
      this.stop();
      onLoss(loss);
    };
    const answers = {
      wait: () => this.#watchdog.feed(),
      stop: () => lose({ type: "stopped", message: "You stopped it while it was not answering." }),
    };
    this.#watchdog = new Watchdog(
      () => this.post({ type: "ping" }),
      (isSilent) => askAboutSilence(answers, isSilent),
      patienceMs,
    );
    worker.onmessage = ({ data }: MessageEvent<Report | Alive>) => {
      this.#watchdog.feed();
      if (data.type !== "alive") onReport(data as Report);
    };
    // A script that fails to load raises a bare Event. Errors in a running Worker come as `failed` reports.
    worker.onerror = (event) =>
      lose({
        type: "broken",
        message: event instanceof ErrorEvent ? event.message : "Its code could not be downloaded.",
      });
  }

  post(request: Request | Ping): void {
    this.worker.postMessage(request);
  }

  stop(): void {
    this.#watchdog.stop();
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
  }
}
