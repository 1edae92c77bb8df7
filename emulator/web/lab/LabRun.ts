import { batch, type Signal, signal } from "@preact/signals";
import type { Key } from "../../api/midp/device/keys.ts";
import type { Input } from "../../handset/session/Input.ts";
import type { MidletState } from "../../kernel/TraceEvent.ts";
import type { Frame } from "../phone/protocol.ts";
import { WatchedWorker } from "../workers/WatchedWorker.ts";
import type { FindingsService } from "./findingsWorker.ts";
import type { Checked, Experiment, FindingsListener, Progress, ScreensListener, ShownFinding } from "./protocol.ts";
import type { ScreensService } from "./screensWorker.ts";

/** Replays take their time, so the search for findings gets longer than a phone does. */
const FINDINGS_PATIENCE_MS = 30_000;

/** One launch of a MIDlet on the lab's phones, and the two Workers that run it. */
export class LabRun {
  readonly frames: readonly Signal<Frame | undefined>[];
  readonly states: readonly Signal<MidletState | undefined>[];
  readonly findings = signal<readonly ShownFinding[]>([]);
  /** What the run cannot have found, in sentences. */
  readonly blindSpots = signal<readonly string[]>([]);
  readonly reach = signal<string | undefined>(undefined);
  readonly lastKey = signal<Key | undefined>(undefined);
  readonly onCall = signal(false);
  readonly phase: Signal<"live" | "exploring" | "touring" | "toured" | "stopped">;
  /** In virtual milliseconds: where the phones are, how far the findings reach, and where a tour ends. */
  readonly time = signal(0);
  readonly checked = signal(0);
  readonly end = signal(Infinity);

  readonly #screensWorker: WatchedWorker<ScreensService, ScreensListener>;
  readonly #findingsWorker: WatchedWorker<FindingsService, FindingsListener>;

  constructor(
    readonly experiment: Experiment,
    onStop: (reason: string) => void,
  ) {
    this.frames = experiment.profiles.map(() => signal(undefined));
    this.states = experiment.profiles.map(() => signal(undefined));
    this.phase = signal(experiment.tour ? "exploring" : "live");
    const failed = (reason: string) => {
      this.stop();
      onStop(reason);
    };
    this.#screensWorker = new WatchedWorker(
      new Worker(new URL("./screensWorker.ts", import.meta.url), { type: "module" }),
      {
        frame: (index, frame) => {
          this.frames[index].value = frame;
        },
        progress: (progress) => batch(() => this.#onProgress(progress)),
        failed,
      },
      (loss) => failed(loss.message),
    );
    this.#findingsWorker = new WatchedWorker(
      new Worker(new URL("./findingsWorker.ts", import.meta.url), { type: "module" }),
      { checked: (checked) => this.#onChecked(checked), failed },
      (loss) => failed(loss.message),
      FINDINGS_PATIENCE_MS,
    );
    this.#screensWorker.tell.start(experiment);
    this.#findingsWorker.tell.start(experiment);
  }

  /** A tour takes no input but its own. */
  send(input: Input): void {
    if (this.phase.value === "live") this.#screensWorker.tell.send(input);
  }

  stop(): void {
    this.#screensWorker.stop();
    this.#findingsWorker.stop();
    this.phase.value = "stopped";
  }

  #onProgress(progress: Progress): void {
    this.#findingsWorker.tell.follow(progress);
    if (this.phase.value === "exploring") this.phase.value = "touring";
    this.time.value = progress.time;
    this.end.value = progress.end;
    for (const [index, state] of progress.states.entries()) this.states[index].value = state;
    for (const { input } of progress.inputs) {
      if (input.type === "keyDown") this.lastKey.value = input.key;
      else if (input.type === "call" || input.type === "hangup") this.onCall.value = input.type === "call";
    }
    if (progress.time >= progress.end) this.#screensWorker.stop();
  }

  #onChecked({ time, ids, added, blindSpots, reach }: Checked): void {
    this.reach.value = reach;
    this.checked.value = time;
    if (blindSpots.join() !== this.blindSpots.value.join()) this.blindSpots.value = blindSpots;
    if (added.length > 0 || ids.length !== this.findings.value.length) {
      const known = new Map([...this.findings.value, ...added].map((finding) => [finding.id, finding]));
      this.findings.value = ids.flatMap((id) => known.get(id) ?? []);
    }
    if (time < this.end.value) return;
    this.#findingsWorker.stop();
    this.phase.value = "toured";
  }
}
