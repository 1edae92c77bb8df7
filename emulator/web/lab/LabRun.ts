import { batch, type Signal, signal } from "@preact/signals";
import type { Key } from "../../api/midp/device/keys.ts";
import type { Input, TimedInput } from "../../handset/session/Input.ts";
import { WatchedWorker } from "../workers/WatchedWorker.ts";
import type { FindingsService } from "./findingsWorker.ts";
import type { Checked, Experiment, FindingsListener, Healthy, PhoneState, Progress, ShownFinding } from "./protocol.ts";
import { Replay } from "./Replay.ts";
import { Screening } from "./Screening.ts";

/** Replays take their time, so the search for findings gets longer than a phone does. */
const FINDINGS_PATIENCE_MS = 30_000;

/** One launch of a MIDlet on the lab's phones, and the two Workers that run it. */
export class LabRun {
  readonly screens: Screening;
  readonly states: readonly Signal<PhoneState | undefined>[];
  readonly findings = signal<readonly ShownFinding[]>([]);
  /** By the id of the cause. */
  readonly healthy = signal<ReadonlyMap<string, Healthy | undefined>>(new Map());
  readonly replay = signal<Replay | undefined>(undefined);
  /** What the run cannot have found, in sentences. */
  readonly blindSpots = signal<readonly string[]>([]);
  readonly reach = signal<string | undefined>(undefined);
  readonly lastKey = signal<Key | undefined>(undefined);
  readonly onCall = signal(false);
  readonly phase: Signal<"live" | "exploring" | "touring" | "checking" | "toured" | "stopped">;
  /** In virtual milliseconds: where the phones are, how far the findings reach, and where a tour ends. */
  readonly time = signal(0);
  readonly checked = signal(0);
  readonly end = signal(Infinity);

  readonly #inputs: TimedInput[] = [];
  readonly #findingsWorker: WatchedWorker<FindingsService, FindingsListener>;

  constructor(
    readonly experiment: Experiment,
    private readonly onStop: (reason: string) => void,
  ) {
    this.states = experiment.profiles.map(() => signal(undefined));
    this.phase = signal(experiment.tour ? "exploring" : "live");
    const failed = (reason: string) => {
      this.stop();
      onStop(reason);
    };
    this.screens = new Screening(experiment, (progress) => batch(() => this.#onProgress(progress)), failed);
    this.#findingsWorker = new WatchedWorker(
      new Worker(new URL("./findingsWorker.ts", import.meta.url), { type: "module" }),
      { checked: (checked) => batch(() => this.#onChecked(checked)), failed },
      (loss) => failed(loss.message),
      FINDINGS_PATIENCE_MS,
    );
    this.screens.worker.tell.start(experiment);
    this.#findingsWorker.tell.start(experiment);
  }

  /** A tour takes no input but its own. */
  send(input: Input): void {
    if (this.phase.value === "live") this.screens.worker.tell.send(input);
  }

  /** Plays a finding again on these phones, in place of any other replay. */
  startReplay(finding: ShownFinding, devices: readonly string[]): void {
    this.stopReplay();
    const profiles = this.experiment.profiles.filter(({ id }) => devices.includes(id));
    this.replay.value = new Replay(finding, { ...this.experiment, profiles }, this.#inputs, (failure) => {
      this.stopReplay();
      if (failure) this.onStop(failure);
    });
  }

  stopReplay(): void {
    this.replay.value?.screens.worker.stop();
    this.replay.value = undefined;
  }

  stop(): void {
    this.stopReplay();
    this.screens.worker.stop();
    this.#findingsWorker.stop();
    this.phase.value = "stopped";
  }

  #onProgress(progress: Progress): void {
    this.#findingsWorker.tell.follow(progress);
    this.#inputs.push(...progress.inputs);
    if (this.phase.value === "exploring") this.phase.value = "touring";
    if (progress.time >= progress.end) this.phase.value = "checking";
    this.time.value = progress.time;
    this.end.value = progress.end;
    for (const [index, state] of progress.states.entries()) this.states[index].value = state;
    for (const { input } of progress.inputs) {
      if (input.type === "keyDown") this.lastKey.value = input.key;
      else if (input.type === "call" || input.type === "hangup") this.onCall.value = input.type === "call";
    }
  }

  #onChecked({ time, ids, added, healthy, blindSpots, reach }: Checked): void {
    this.reach.value = reach;
    this.checked.value = time;
    if (blindSpots.join() !== this.blindSpots.value.join()) this.blindSpots.value = blindSpots;
    if (healthy.length > 0) this.healthy.value = new Map([...this.healthy.value, ...healthy]);
    if (added.length > 0 || ids.length !== this.findings.value.length) {
      const known = new Map([...this.findings.value, ...added].map((finding) => [finding.id, finding]));
      this.findings.value = ids.flatMap((id) => known.get(id) ?? []);
    }
    if (time < this.end.value) return;
    this.#findingsWorker.stop();
    this.phase.value = "toured";
  }
}
