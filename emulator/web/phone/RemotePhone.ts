import type { Profile } from "../../handset/profile/Profile.ts";
import type { Input } from "../../handset/session/Input.ts";
import type { StateRequest } from "../states/protocol.ts";
import type { Program, Report, Request } from "./protocol.ts";
import { type Loss, WatchedWorker } from "./WatchedWorker.ts";

/** After a `Loss`, the next launch starts another Worker. */
export type PhoneEvent = Report | Loss;

/** The page's handle on a phone that runs in a Worker. */
export class RemotePhone {
  #worker: WatchedWorker<Request, Report> | undefined;

  constructor(private readonly listener: (event: PhoneEvent) => void) {
    // Started now, so that its code downloads alongside the first suite.
    this.#worker = this.#spawn();
  }

  /** Ends whatever runs, as the red key would, and starts `program`. */
  launch(profile: Profile, program: Program): void {
    this.#worker ??= this.#spawn();
    this.#worker.post({ type: "launch", profile, program });
  }

  /** Ends whatever runs. `ended` is heard once all that it leaves is stored. */
  end(): void {
    if (this.#worker) this.#worker.post({ type: "end" });
    else this.listener({ type: "ended" });
  }

  send(input: Input): void {
    this.#worker?.post({ type: "input", input });
  }

  fastForward(isOn: boolean): void {
    this.#worker?.post({ type: "fast-forward", isOn });
  }

  expectJar(): void {
    this.#worker?.post({ type: "expect-jar" });
  }

  ask(request: StateRequest): void {
    this.#worker?.post({ type: "states", request });
  }

  #spawn(): WatchedWorker<Request, Report> {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    return new WatchedWorker(worker, this.listener, (loss) => {
      this.#worker = undefined;
      this.listener(loss);
    });
  }
}
