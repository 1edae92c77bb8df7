import { KEYPAD } from "../../api/midp/lcdui/system/Keypad.ts";
import { MemoryStorage } from "../../api/midp/rms/RecordStorage.ts";
import { RECORD_STORES } from "../../api/midp/rms/RecordStores.ts";
import type { Suite } from "../../api/midp/Suite.ts";
import { HUNG, isFrozen } from "../../kernel/Callback.ts";
import { Handset, type HandsetOptions } from "../Handset.ts";
import type { RunError } from "../RunLog.ts";
import { Keyframes } from "../state/Keyframes.ts";
import { isSavable, type Snapshot } from "../state/Snapshot.ts";
import { BranchingStorage } from "./BranchingStorage.ts";
import type { Input, TimedInput } from "./Input.ts";
import type { Recording } from "./Recording.ts";
import { Secrets } from "./Secrets.ts";
import { Session } from "./Session.ts";

/** How far a step looks for its frame or its event before it gives up. */
const LONGEST_STEP_MS = 10_000;
const KEYFRAME_MS = 1000;
const VERDICT_STEP_MS = 20;

/**
 * A run that is recorded as it goes, and so can be wound back: to reach an earlier moment it replays, from the launch or
 * from a snapshot. The same `Handset` serves throughout, so listeners to its trace hear the replay too.
 */
export class RewindableSession extends Session {
  readonly handset: Handset;
  readonly storage: BranchingStorage;
  /** The furthest time that is on record. */
  length = 0;
  /** The earliest: 0, unless the run began from a saved state. */
  earliest = 0;
  /** Whether a JAR is snapshotted as it runs. A rewind is then quick, but its replay is only heard from the snapshot on. */
  takesKeyframes = false;
  keyframes = new Keyframes();
  private readonly secrets = new Secrets();

  constructor(
    private readonly suite: Suite,
    options: HandsetOptions,
    recording?: Recording,
  ) {
    const storage = new BranchingStorage(options.storage ?? new MemoryStorage(), recording?.saves);
    const handset = new Handset({ ...options, ...recording, storage });
    super(handset, recording?.inputs);
    this.storage = storage;
    this.handset = handset;
    this.length = recording?.duration ?? 0;
  }

  /** Launches the suite. It is apart from the constructor so that the trace can be heard from the start. */
  start(): void {
    this.handset.launch(this.suite);
    this.next = 0;
    this.advance(0);
  }

  /** Goes on from a saved state, in place of `start` or of the run so far. If that fails, nothing changes. */
  resume(snapshot: Snapshot): void {
    this.restore(snapshot);
    this.inputs = [];
    this.next = 0;
    this.earliest = this.length = snapshot.time;
    this.keyframes = new Keyframes();
    this.keyframes.add({ snapshot, inputs: 0 });
    this.rejoinSaves();
  }

  override advanceTo(end: number): void {
    super.advanceTo(end);
    this.length = Math.max(this.length, end);
    const { phone } = this.handset;
    const isDue = this.takesKeyframes && end >= this.keyframes.latestTime + KEYFRAME_MS && phone.threads.length > 0;
    if (isDue && isSavable(this.suite)) {
      this.keyframes.add({ snapshot: this.suite.saving.capture(phone, end), inputs: this.next });
    }
  }

  /** A new input starts a new future. */
  send(input: Input): void {
    this.dropFuture();
    const timed = { time: this.time, input };
    this.deliver(timed);
    this.next = this.inputs.push(timed);
  }

  /** Forgets what was on record after the present, and lets go of what was held then. */
  dropFuture(): void {
    if (this.time >= this.length && this.next === this.inputs.length) return;
    this.inputs.length = this.next;
    this.length = this.time;
    this.keyframes.dropAfter(this.time);
    this.letGo();
  }

  /** Releases every key, and lifts the finger. */
  letGo(): void {
    for (const key of [...KEYPAD.of(this.handset.phone).held]) this.send({ type: "keyUp", key });
    const touch = this.inputs.findLast(({ input }) => "x" in input)?.input;
    if (touch && "x" in touch && touch.type !== "pointerUp") this.send({ ...touch, type: "pointerUp" });
  }

  /** Goes to a moment on record. Going back is followed by a replay, which `advanceBy` may cut into pieces. */
  seek(time: number, advanceBy: (ms: number) => void = (ms) => this.advance(ms)): void {
    const target = Math.max(this.earliest, Math.min(Math.floor(time), this.length));
    if (target < this.time) this.rewindBefore(target + 1);
    advanceBy(target - this.time);
  }

  /** Goes back to the latest snapshot before `time`, or else to the launch. */
  rewindBefore(time: number): void {
    this.storage.startBranch();
    const keyframe = this.keyframes.before(time - 1);
    if (!keyframe) this.start();
    else {
      this.restore(keyframe.snapshot);
      this.next = keyframe.inputs;
    }
  }

  /** After a rewind, lets saves be written again if going back has undone none. */
  rejoinSaves(): void {
    const recordStores = RECORD_STORES.of(this.handset.phone);
    this.storage.follow(recordStores.texts());
    recordStores.storage.startOver();
  }

  /** Goes on to the next moment at which anything runs. False if the phone only waits for input. */
  stepEvent(): boolean {
    const wait = Math.max(1, this.nextWake - this.time);
    if (wait < Infinity) this.advance(wait);
    return wait < Infinity;
  }

  /** Goes on until another frame is painted. False if none is coming. */
  stepFrame(): boolean {
    const { frames } = this.handset;
    const limit = this.time + LONGEST_STEP_MS;
    while (this.handset.frames === frames && this.nextWake <= limit && this.time < limit) this.stepEvent();
    return this.handset.frames !== frames;
  }

  /**
   * For a run that is over. If Java code has the phone frozen, it runs on, with nothing saved, until it lets go or is
   * found to be hung. Returns the errors that say so.
   */
  awaitVerdict(): RunError[] {
    const { handset } = this;
    const known = handset.errors.length;
    const frozen = handset.phone.threads.flatMap(({ stack }) => stack.filter(isFrozen));
    if (frozen.length > 0) this.storage.startBranch();
    RECORD_STORES.of(handset.phone).storage.startOver();
    while (handset.state !== "destroyed" && frozen.some(isFrozen)) handset.advance(VERDICT_STEP_MS);
    return handset.errors.slice(known).filter(({ message }) => message.startsWith(HUNG));
  }

  /** The run from its launch up to the present. `id` is the suite's name, if it is a built-in one. */
  record(id?: string): Recording {
    const { attributes } = this.suite;
    const { seed, epoch, utcOffset, strict } = this.handset.phone;
    return {
      format: "candybar-recording",
      version: 2,
      suite: { name: attributes.get("MIDlet-Name") ?? "", vendor: attributes.get("MIDlet-Vendor") ?? "", id },
      device: this.handset.profile,
      seed,
      epoch,
      utcOffset,
      strict,
      saves: [...this.storage.initial].flatMap(([key, text]) => (text === undefined ? [] : [[key, text] as const])),
      ...this.secrets.mask(this.inputs.slice(0, this.next)),
      duration: this.time,
      screenHash: this.handset.screenHash,
    };
  }

  protected override runUntil(time: number): void {
    super.runUntil(time);
    this.secrets.review(this.handset.phone);
  }

  protected override deliver(timed: TimedInput): void {
    this.secrets.expect(timed);
    super.deliver(timed);
    this.secrets.review(this.handset.phone);
  }

  private restore(snapshot: Snapshot): void {
    if (!isSavable(this.suite)) throw new TypeError("Only a JAR has snapshots");
    this.handset.resume(this.suite, snapshot);
  }
}
