import { RECORD_STORES } from "../../api/midp/rms/RecordStores.ts";
import type { Suite } from "../../api/midp/Suite.ts";
import { HUNG, isFrozen } from "../../kernel/Callback.ts";
import type { Handset, HandsetOptions } from "../Handset.ts";
import type { RunError } from "../RunLog.ts";
import { Keyframes } from "../state/Keyframes.ts";
import { type Snapshot, snapshotOf } from "../state/Snapshot.ts";
import type { BranchingStorage } from "./BranchingStorage.ts";
import { type Input, mergeInputs, type TimedInput } from "./Input.ts";
import { RecordedPhone } from "./RecordedPhone.ts";
import type { Recording } from "./Recording.ts";
import { Session } from "./Session.ts";
import "./outside.ts";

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
  /** The other phone of a pair. */
  second: RecordedPhone | undefined;
  private readonly first: RecordedPhone;

  constructor(
    suite: Suite,
    private readonly options: HandsetOptions,
    private readonly recording?: Recording,
  ) {
    const first = new RecordedPhone(suite, { ...options, ...recording }, undefined, recording?.saves);
    super(first.handset, mergeInputs(recording?.inputs ?? [], recording?.with?.inputs));
    this.first = first;
    this.storage = first.storage;
    this.handset = first.handset;
    this.length = recording?.duration ?? 0;
  }

  /**
   * Pairs the phone with a second, which has the first's settings and the next seed. Before `start` or `resume`, those
   * see to both. Later, call `startSecond` once its trace is being heard.
   */
  addPhone(suite: Suite, own: Pick<HandsetOptions, "device" | "storage" | "epoch">): Handset {
    const { recording } = this;
    const { seed = 0, ...shared } = { ...this.options, ...recording, storage: undefined, consent: undefined };
    const options = { ...shared, seed: seed + 1, ...own, ...recording?.with };
    this.second = new RecordedPhone(suite, options, true, recording?.with?.saves);
    this.handset.pairWith(this.second.handset);
    return this.second.handset;
  }

  /** The record begins again here, as it does when the second phone is removed. */
  startSecond(): void {
    this.second?.handset.launch(this.second.suite);
    this.forgetPast(snapshotOf(this.handset));
  }

  removePhone(): void {
    this.handset.unpair();
    this.second = undefined;
    this.forgetPast(snapshotOf(this.handset));
  }

  /** Launches the suite. It is apart from the constructor so that the trace can be heard from the start. */
  start(): void {
    const { handset, first, second } = this;
    handset.unpair();
    handset.launch(first.suite);
    if (second) handset.pairWith(second.handset);
    second?.handset.launch(second.suite);
    this.next = 0;
    this.advance(0);
  }

  /** Goes on from a saved state, in place of `start` or of the run so far. If that fails, no phone is changed. */
  resume(snapshot: Snapshot): void {
    this.restore(snapshot);
    this.forgetPast(snapshot);
    this.rejoinSaves();
  }

  override advanceTo(end: number): void {
    super.advanceTo(end);
    this.length = Math.max(this.length, end);
    const { phone } = this.handset;
    const isDue = this.takesKeyframes && end >= this.keyframes.latestTime + KEYFRAME_MS && phone.threads.length > 0;
    const snapshot = isDue && snapshotOf(this.handset);
    if (snapshot) this.keyframes.add({ snapshot, inputs: this.next });
  }

  /** A new input starts a new future. */
  send(input: Input): void {
    this.dropFuture();
    const timed = { time: this.time, input };
    this.deliver(timed);
    this.next = this.inputs.push(timed);
  }

  /** An input that comes of the run itself, such as a reply, and so leaves the rest of a script in place. */
  receive(input: Input): void {
    const timed = { time: this.time, input };
    this.deliver(timed);
    this.inputs.splice(this.next++, 0, timed);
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
    for (const input of this.phones.flatMap((phone) => phone.releasesAfter(this.inputs))) this.send(input);
  }

  /** Goes to a moment on record. Going back is followed by a replay, which `advanceBy` may cut into pieces. */
  seek(time: number, advanceBy: (ms: number) => void = (ms) => this.advance(ms)): void {
    const target = Math.max(this.earliest, Math.min(Math.floor(time), this.length));
    if (target < this.time) this.rewindBefore(target + 1);
    advanceBy(target - this.time);
  }

  /** Goes back to the latest snapshot before `time`, or else to the launch. */
  rewindBefore(time: number): void {
    for (const { storage } of this.phones) storage.startBranch();
    const keyframe = this.keyframes.before(time - 1);
    if (!keyframe) this.start();
    else {
      this.restore(keyframe.snapshot);
      this.next = keyframe.inputs;
    }
  }

  /** After a rewind, lets saves be written again if going back has undone none. */
  rejoinSaves(): void {
    for (const phone of this.phones) phone.rejoinSaves();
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
  awaitVerdict(handset = this.handset): RunError[] {
    const known = handset.errors.length;
    const frozen = handset.phone.threads.flatMap(({ stack }) => stack.filter(isFrozen));
    for (const phone of this.phones) {
      if (frozen.length > 0) phone.storage.startBranch();
      RECORD_STORES.of(phone.handset.phone).storage.startOver();
    }
    while (handset.state !== "destroyed" && frozen.some(isFrozen)) handset.advance(VERDICT_STEP_MS);
    return handset.errors.slice(known).filter(({ message }) => message.startsWith(HUNG));
  }

  /** The run from its launch up to the present. `id` is the suite's name, if it is a built-in one. */
  record(id?: string): Recording {
    const { epoch, utcOffset, strict } = this.handset.phone;
    const played = this.inputs.slice(0, this.next);
    return {
      format: "candybar-recording",
      version: 2,
      ...this.first.record(played, id),
      ...{ epoch, utcOffset, strict, duration: this.time },
      ...(this.second && { with: this.second.record(played) }),
    };
  }

  protected override runUntil(time: number): void {
    super.runUntil(time);
    this.reviewSecrets();
  }

  protected override deliver(timed: TimedInput): void {
    this.phones.find((phone) => phone.owns(timed))?.secrets.expect(timed);
    super.deliver(timed);
    this.reviewSecrets();
  }

  get phones(): RecordedPhone[] {
    return this.second ? [this.first, this.second] : [this.first];
  }

  private reviewSecrets(): void {
    for (const { secrets, handset } of this.phones) secrets.review(handset.phone);
  }

  private restore(snapshot: Snapshot): void {
    this.first.restore(snapshot, () => this.second?.restore(snapshot.with));
  }

  private forgetPast(present: Snapshot | undefined): void {
    this.inputs = [];
    this.next = 0;
    this.earliest = this.length = this.time;
    this.keyframes = new Keyframes();
    if (present) this.keyframes.add({ snapshot: present, inputs: 0 });
  }
}
