import { KEYPAD } from "../../api/midp/lcdui/system/Keypad.ts";
import { MemoryStorage } from "../../api/midp/rms/RecordStorage.ts";
import { RECORD_STORES } from "../../api/midp/rms/RecordStores.ts";
import type { Suite } from "../../api/midp/Suite.ts";
import { Handset, type HandsetOptions } from "../Handset.ts";
import { isSavable, type Snapshot } from "../state/Snapshot.ts";
import { BranchingStorage } from "./BranchingStorage.ts";
import type { Input, TimedInput } from "./Input.ts";
import type { PhoneRecording } from "./Recording.ts";
import { Secrets } from "./Secrets.ts";

/** One phone of a `RewindableSession`, with what is needed to run it again. */
export class RecordedPhone {
  readonly handset: Handset;
  readonly storage: BranchingStorage;
  readonly secrets = new Secrets();

  /** `isOther` marks the second of a pair. With `saves`, it begins from those instead of its storage. */
  constructor(
    readonly suite: Suite,
    private readonly options: HandsetOptions,
    private readonly isOther: true | undefined,
    saves?: PhoneRecording["saves"],
  ) {
    this.storage = new BranchingStorage(options.storage ?? new MemoryStorage(), saves);
    this.handset = new Handset({ ...options, storage: this.storage });
  }

  owns({ input }: TimedInput): boolean {
    return input.isForOther === this.isOther;
  }

  restore(snapshot: Snapshot | undefined, alongside?: () => void): void {
    if (!isSavable(this.suite)) throw new TypeError("Only a JAR has snapshots");
    if (!snapshot) throw new TypeError("it has no second phone");
    this.handset.resume(this.suite, snapshot, alongside);
  }

  rejoinSaves(): void {
    const recordStores = RECORD_STORES.of(this.handset.phone);
    this.storage.follow(recordStores.texts());
    recordStores.storage.startOver();
  }

  /** The inputs that would release every key, and lift the finger. */
  releasesAfter(inputs: readonly TimedInput[]): Input[] {
    const mark = this.isOther && { isForOther: this.isOther };
    const releases = [...KEYPAD.of(this.handset.phone).held].map((key): Input => ({ type: "keyUp", key, ...mark }));
    const touch = inputs.findLast((timed) => this.owns(timed) && "x" in timed.input)?.input;
    return touch && "x" in touch && touch.type !== "pointerUp"
      ? [...releases, { ...touch, type: "pointerUp" }]
      : releases;
  }

  /** `id` is the suite's name, if it is a built-in one. */
  record(played: readonly TimedInput[], id?: string): PhoneRecording {
    const { attributes } = this.suite;
    const { inputs, hasMaskedPassword } = this.secrets.mask(played.filter((timed) => this.owns(timed)));
    return {
      suite: { name: attributes.get("MIDlet-Name") ?? "", vendor: attributes.get("MIDlet-Vendor") ?? "", id },
      device: this.handset.profile,
      seed: this.handset.phone.seed,
      saves: [...this.storage.initial].flatMap(([key, text]) => (text === undefined ? [] : [[key, text] as const])),
      consent: this.options.consent,
      inputs: inputs.map(({ time, input: { isForOther, ...input } }) => ({ time, input })),
      hasMaskedPassword,
      screenHash: this.handset.screenHash,
    };
  }
}
