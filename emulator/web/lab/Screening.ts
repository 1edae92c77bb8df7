import { type Signal, signal } from "@preact/signals";
import type { Frame } from "../phone/protocol.ts";
import { WatchedWorker } from "../workers/WatchedWorker.ts";
import type { Experiment, Progress, ScreensListener } from "./protocol.ts";
import type { ScreensService } from "./screensWorker.ts";

/** The Worker that runs some phones in real time, and their latest frames. It stops when their run ends. */
export class Screening {
  readonly frames: readonly Signal<Frame | undefined>[];
  readonly worker: WatchedWorker<ScreensService, ScreensListener>;

  constructor({ profiles }: Experiment, onProgress: (progress: Progress) => void, failed: (reason: string) => void) {
    this.frames = profiles.map(() => signal(undefined));
    this.worker = new WatchedWorker(
      new Worker(new URL("./screensWorker.ts", import.meta.url), { type: "module" }),
      {
        frame: (index, frame) => {
          this.frames[index].value = frame;
        },
        progress: (progress) => {
          onProgress(progress);
          if (progress.time >= progress.end) this.worker.stop();
        },
        failed,
      },
      (loss) => failed(loss.message),
    );
  }
}
