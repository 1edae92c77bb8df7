import type { Profile } from "../../handset/profile/Profile.ts";
import { isPacked } from "../../suite/isPacked.ts";
import type { PackedRun } from "../packed/PackedRun.ts";
import type { PairListener } from "../pair/protocol.ts";
import { SPACE } from "../storage/space.ts";
import { type Connection, type Told, telling } from "../workers/connect.ts";
import { type Loss, WatchedWorker, type Watcher } from "../workers/WatchedWorker.ts";
import type { HostedPhone } from "./HostedPhone.ts";
import type { PhoneListener, Program } from "./protocol.ts";

/** The page's handle on a phone that runs in a Worker. After a `Loss` there is none, until a launch starts another. */
export class RemotePhone {
  #worker: WatchedWorker<HostedPhone> | undefined;
  /** A packed game is a stranger's JavaScript, and runs in the sandbox while the Worker rests. */
  #packed: Promise<PackedRun | undefined> | undefined;
  #packedEnding: Promise<unknown> | undefined;

  constructor(
    private readonly listener: PhoneListener & PairListener & Pick<Watcher, "failed">,
    private readonly onLoss: (loss: Loss) => void,
  ) {
    // Started now, so that its code downloads alongside the first suite.
    this.#worker = this.#spawn();
  }

  get tell(): Told<HostedPhone> | undefined {
    const packed = this.#packed;
    if (!packed) return this.#worker?.tell;
    return telling((name, [value]: never[]) => {
      if (name === "send" || name === "fastForward") void packed.then((run) => run?.[name](value));
    });
  }

  get ask(): Connection<HostedPhone> | undefined {
    return this.#worker?.ask;
  }

  launch(profile: Profile, program: Program): void {
    if (program.type === "suite" && "jar" in program.source && isPacked(program.source.jar)) {
      const packed: Promise<PackedRun | undefined> = Promise.all([import("../packed/PackedRun.ts"), this.end()])
        .then(([{ PackedRun }]) => PackedRun.open(profile, program, this.listener))
        .catch((error: Error) => void (packed === this.#packed && this.listener.failed(error.message)));
      this.#packed = packed;
    } else {
      this.#endPacked();
      this.#worker ??= this.#spawn();
      this.#worker.tell.launch(profile, program);
    }
  }

  /** Ends whatever runs, and resolves once all that it leaves is stored, or the Worker is lost. */
  async end(): Promise<void> {
    this.#endPacked();
    await Promise.all([this.#packedEnding, this.#worker?.attempt(this.#worker.ask.end())]);
  }

  /** Stops the Worker wherever it has got to, which frees its locks and transactions. */
  abandon(): void {
    this.#worker?.stop();
    this.#worker = undefined;
  }

  #endPacked(): void {
    this.#packedEnding = this.#packed?.then((run) => run?.end()) ?? this.#packedEnding;
    this.#packed = undefined;
  }

  #spawn(): WatchedWorker<HostedPhone> {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module", name: SPACE });
    return new WatchedWorker(worker, this.listener, (loss) => {
      this.#worker = undefined;
      this.onLoss(loss);
    });
  }
}
