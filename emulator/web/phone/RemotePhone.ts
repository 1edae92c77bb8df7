import type { Profile } from "../../handset/profile/Profile.ts";
import type { PairListener } from "../pair/protocol.ts";
import type { Connection, Told } from "../workers/connect.ts";
import { type Loss, WatchedWorker, type Watcher } from "../workers/WatchedWorker.ts";
import type { HostedPhone } from "./HostedPhone.ts";
import type { PhoneListener, Program } from "./protocol.ts";

/** The page's handle on a phone that runs in a Worker. After a `Loss` there is none, until a launch starts another. */
export class RemotePhone {
  #worker: WatchedWorker<HostedPhone> | undefined;

  constructor(
    private readonly listener: PhoneListener & PairListener & Pick<Watcher, "failed">,
    private readonly onLoss: (loss: Loss) => void,
  ) {
    // Started now, so that its code downloads alongside the first suite.
    this.#worker = this.#spawn();
  }

  get tell(): Told<HostedPhone> | undefined {
    return this.#worker?.tell;
  }

  get ask(): Connection<HostedPhone> | undefined {
    return this.#worker?.ask;
  }

  launch(profile: Profile, program: Program): void {
    this.#worker ??= this.#spawn();
    this.#worker.tell.launch(profile, program);
  }

  /** Ends whatever runs, and resolves once all that it leaves is stored, or the Worker is lost. */
  async end(): Promise<void> {
    await this.#worker?.attempt(this.#worker.ask.end());
  }

  /** Stops the Worker wherever it has got to, which frees its locks and transactions. */
  abandon(): void {
    this.#worker?.stop();
    this.#worker = undefined;
  }

  #spawn(): WatchedWorker<HostedPhone> {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    return new WatchedWorker(worker, this.listener, (loss) => {
      this.#worker = undefined;
      this.onLoss(loss);
    });
  }
}
