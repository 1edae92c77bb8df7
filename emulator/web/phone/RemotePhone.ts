import type { Input } from "../../handset/Input.ts";
import type { Profile } from "../../handset/Profile.ts";
import type { Program, Reply, Report, Request } from "./protocol.ts";
import { Watchdog } from "./Watchdog.ts";

/** `hung` and `broken` mean that the Worker is gone. The next launch starts another. */
export type PhoneEvent = Report | { type: "hung" } | { type: "broken"; message: string };

/** The page's handle on a phone that runs in a Worker. */
export class RemotePhone {
  #worker: Worker | undefined;
  readonly #watchdog = new Watchdog(
    () => this.#post({ type: "ping" }),
    () => this.#lose({ type: "hung" }),
  );

  constructor(private readonly listener: (event: PhoneEvent) => void) {
    // Started now, so that its code downloads alongside the first suite.
    this.#worker = this.#spawn();
  }

  /** Ends whatever runs, as the red key would, and starts `program`. */
  launch(profile: Profile, program: Program): void {
    this.#worker ??= this.#spawn();
    this.#post({ type: "launch", profile, program });
  }

  send(input: Input): void {
    this.#post({ type: "input", input });
  }

  #post(request: Request): void {
    this.#worker?.postMessage(request);
  }

  #spawn(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      this.#watchdog.feed();
      if (data.type !== "alive") this.listener(data);
    };
    worker.onerror = (event) => {
      // A script that fails to load raises a bare Event. Errors in a running Worker come as `failed` reports.
      if (!(event instanceof ErrorEvent)) this.#lose({ type: "broken", message: "Its code could not be downloaded." });
      else this.#lose({ type: "broken", message: event.message });
    };
    return worker;
  }

  #lose(event: PhoneEvent): void {
    this.#watchdog.stop();
    this.#worker?.terminate();
    this.#worker = undefined;
    this.listener(event);
  }
}
