import { signal } from "@preact/signals";
import type { TimedInput } from "../../handset/session/Input.ts";
import type { Experiment, Progress, ShownFinding } from "./protocol.ts";
import { Screening } from "./Screening.ts";

/** Enough to see what leads to a fault, and what comes of it. */
const BEFORE_MS = 2000;
const AFTER_MS = 1500;

/** The seconds around one finding, played again on phones of their own while the run goes on. */
export class Replay {
  readonly screens: Screening;
  /** Undefined until the phones have got to the first of those seconds. */
  readonly time = signal<number | undefined>(undefined);

  constructor(
    readonly finding: ShownFinding,
    readonly experiment: Experiment,
    inputs: readonly TimedInput[],
    onEnd: (failure?: string) => void,
  ) {
    const onProgress = ({ time, end }: Progress) => {
      this.time.value = time;
      if (time >= end) onEnd();
    };
    this.screens = new Screening(experiment, onProgress, onEnd);
    const { time } = finding;
    this.screens.worker.tell.replay(experiment, { inputs, from: Math.max(0, time - BEFORE_MS), to: time + AFTER_MS });
  }
}
