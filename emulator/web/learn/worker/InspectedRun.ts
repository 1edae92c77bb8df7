import { RECORD_STORES } from "../../../api/midp/rms/RecordStores.ts";
import { formatStores } from "../../../api/midp/rms/suiteText.ts";
import type { Suite } from "../../../api/midp/Suite.ts";
import type { HandsetOptions } from "../../../handset/Handset.ts";
import { focusedField, type Input } from "../../../handset/session/Input.ts";
import type { Recording } from "../../../handset/session/Recording.ts";
import { RewindableSession } from "../../../handset/session/RewindableSession.ts";
import type { TraceEvent } from "../../../kernel/TraceEvent.ts";
import type { Breakpoint, Debugger } from "../../../learn/debugger/Debugger.ts";
import type { Halt } from "../../../learn/debugger/Halt.ts";
import { awaitEnd } from "../../phone/farewell.ts";
import { RealTimePacer } from "../../phone/RealTimePacer.ts";
import { toFrame } from "../../phone/toFrame.ts";
import type { DebugMove, Launch, RunListener } from "../protocol.ts";
import { isOver } from "../Status.ts";
import type { Sound } from "../sandbox/messages.ts";
import { Journal } from "./Journal.ts";
import { ScaledClock } from "./ScaledClock.ts";
import { seekInPieces } from "./seekInPieces.ts";
import { viewStores } from "./viewStores.ts";

/** While a run plays, the page gets its screen and its status at most this often, in real time. */
const FRAME_MS = 12;
const STATUS_MS = 100;
/** How long a MIDlet that is relaunched may take over `destroyApp`, in virtual time. */
const FAREWELL_MS = 1000;
const MOST_SOUNDS_IN_A_STEP = 100;

/** Only the Worker that has the VM has a debugger. */
export type OpenDebugger = (suite: Suite, options: HandsetOptions, recording?: Recording) => Debugger;

/** The Worker's side of the `Inspector`: one program's run, which can be paused, stepped and wound back. */
export class InspectedRun {
  #session: RewindableSession;
  #debugger: Debugger | undefined;
  #breakpoints: readonly Breakpoint[] | undefined;
  #stop: { halt?: Halt; id: number } = { id: 0 };
  #isReplaying = false;
  #journal = new Journal();
  /** The recording that was opened, until an input departs from it. */
  #recording: Recording | undefined;
  #pacer: RealTimePacer | undefined;
  readonly #sounds: Sound[] = [];
  #shownRevision: number | undefined;
  #frameDue = 0;
  #statusDue = 0;

  constructor(
    private readonly suite: Suite,
    private readonly launch: Launch,
    private speed: number,
    private readonly page: RunListener,
    private readonly stillAlive: () => void,
    private readonly openDebugger?: OpenDebugger,
  ) {
    this.#breakpoints = launch.breakpoints;
    this.#recording = launch.recording;
    this.#session = this.#open(launch.saves, launch.recording);
    this.#pace();
  }

  get halt(): Halt | undefined {
    return this.#debugger?.halt;
  }

  play(): void {
    if (this.halt) this.#replay((debug) => debug.resume());
    if (this.#session.time === this.#recording?.duration) this.#recording = undefined;
    this.#pace();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    if (this.#pacer) this.#pace();
  }

  step(by: "frame" | "event"): void {
    this.pause();
    if (this.#debugger) this.#replay((debug) => debug.skip(by));
    else if (by === "frame") this.#session.stepFrame();
    else this.#session.stepEvent();
  }

  setBreakpoints(breakpoints: readonly Breakpoint[]): void {
    this.#breakpoints = breakpoints;
    this.#debugger?.setBreakpoints(breakpoints);
  }

  debug(move: DebugMove): void {
    if (move === "break") this.#debugger?.pause();
    else this.#replay((debug) => (move === "back" ? debug.stepBack() : debug.resume(move)));
    if (!this.halt) this.#pace();
  }

  send(input: Input): void {
    const { state, isOnStandby } = this.#session.handset;
    if (state === "destroyed" && !(isOnStandby && input.type === "message")) return;
    const send = () => {
      this.#recording = undefined;
      this.#player.send(input);
    };
    if (this.#pacer) this.#pacer.step(send);
    else send();
  }

  seek(time: number): void {
    this.pause();
    if (this.#debugger) this.#replay((debug) => debug.seek(Math.floor(time)));
    else {
      if (time < this.#session.time) this.#journal = new Journal();
      seekInPieces(this.#session, time, this.stillAlive);
    }
  }

  finish(): void {
    const session = this.#session;
    this.pause();
    this.#recording = undefined;
    // A stop would leave the MIDlet half ended.
    this.#replay((debug) => debug.release());
    if (session.handset.state !== "destroyed") {
      session.send({ type: "end" });
      awaitEnd(session.handset, FAREWELL_MS, (ms) => session.advance(ms));
    }
  }

  relaunch(): void {
    const session = this.#session;
    this.finish();
    const saves = this.#saves();
    // Saves that were set aside stay so, as those of a recording do.
    const aside = { ...session.record(), ...realWorld(), saves: [[this.launch.suiteKey, saves] as const] };
    this.#session = this.#open(saves, session.storage.isBranched ? { ...aside, inputs: [], duration: 0 } : undefined);
    this.#pace();
  }

  pause(): void {
    this.#pacer?.stop();
    this.#pacer = undefined;
    this.#sounds.length = 0;
    this.page.hush();
  }

  keepSaves(): void {
    const { storage, handset } = this.#session;
    storage.write(RECORD_STORES.of(handset.phone).own.key, this.#saves());
    storage.keepBranch();
  }

  record(): Recording {
    return this.#session.record();
  }

  show(): void {
    this.#showFrame();
    this.#showStatus();
  }

  get #player(): Debugger | RewindableSession {
    return this.#debugger ?? this.#session;
  }

  /** The debugger moves by replaying, so the journal is written again from the events that it has kept. */
  #replay(move: (debug: Debugger) => void): void {
    const debug = this.#debugger;
    if (!debug) return;
    this.pause();
    this.#isReplaying = true;
    move(debug);
    this.#isReplaying = false;
    this.#journal = new Journal();
    this.#shownRevision = undefined;
    for (const event of debug.events) this.#journal.read(event);
  }

  get #isAudible(): boolean {
    return this.#pacer !== undefined && this.speed === 1;
  }

  #open(saves: string | undefined, recording?: Recording): RewindableSession {
    const { device, strict } = this.launch;
    const storage = {
      read: (key: string) => (key === this.launch.suiteKey ? saves : undefined),
      write: (key: string, text: string) => key === this.launch.suiteKey && this.page.saved(text),
    };
    const options = { device, strict, storage, ...realWorld() };
    this.#debugger = this.#breakpoints && this.openDebugger?.(this.suite, options, recording);
    this.#debugger?.setBreakpoints(this.#breakpoints ?? []);
    const session = this.#debugger?.session ?? new RewindableSession(this.suite, options, recording);
    session.handset.trace.listen((event) => this.#read(event), "activity");
    this.#journal = new Journal();
    this.#shownRevision = undefined;
    (this.#debugger ?? session).start();
    return session;
  }

  #read(event: TraceEvent): void {
    if (this.#isReplaying || this.halt) return;
    this.#journal.read(event);
    const isSound = event.type === "tone" || "channel" in event;
    if (isSound && this.#isAudible && this.#sounds.length < MOST_SOUNDS_IN_A_STEP) this.#sounds.push(event);
  }

  #saves(): string {
    return formatStores(RECORD_STORES.of(this.#session.handset.phone).own.stores.values());
  }

  #pace(): void {
    this.pause();
    const session = this.#player;
    const clock = new ScaledClock(session, this.speed, () => this.#recording?.duration ?? Infinity);
    this.#pacer = new RealTimePacer(clock, () => this.#onStep());
    if (this.#isAudible) this.#sounds.push(...this.#journal.soundsAt(session.time));
    this.#pacer.step();
  }

  #onStep(): void {
    const { handset, time } = this.#session;
    const now = performance.now();
    const stops = this.halt !== undefined || isOver(handset) || time === this.#recording?.duration;
    if (stops) this.pause();
    if (this.#sounds.length > 0) this.page.sounds(this.#sounds.splice(0));
    if (stops || this.speed <= 1 || now >= this.#frameDue) this.#showFrame();
    if (stops || now >= this.#statusDue) this.#showStatus();
  }

  #showFrame(): void {
    const { handset } = this.#session;
    if (handset.lcdRevision === this.#shownRevision) return;
    this.#shownRevision = handset.lcdRevision;
    this.#frameDue = performance.now() + FRAME_MS;
    this.page.frame(toFrame(handset.lcd()));
  }

  #showStatus(): void {
    const { handset, storage, length } = this.#session;
    const { time } = this.#player;
    const { halt } = this;
    if (halt !== this.#stop.halt) this.#stop = { halt, id: this.#stop.id + 1 };
    const recorded = time === this.#recording?.duration ? this.#recording.screenHash : undefined;
    this.#statusDue = performance.now() + STATUS_MS;
    const status = {
      time,
      length,
      isPlaying: this.#pacer !== undefined,
      state: handset.state,
      inCall: handset.inCall,
      isOnStandby: handset.isOnStandby,
      pushedBy: this.#journal.pushedBy,
      move: this.#journal.move,
      timeline: this.#journal.timeline.view(time),
      field: focusedField(handset.phone),
      output: this.#journal.output,
      errors: [...handset.errors],
      stores: viewStores(RECORD_STORES.of(handset.phone).own),
      savesAreSetAside: storage.isBranched,
      halt: halt && { id: this.#stop.id, threads: halt.threads },
      matchesRecording: recorded === undefined ? undefined : recorded === handset.screenHash,
    };
    this.page.status(status);
  }
}

/** What a new run takes from outside the phone. */
function realWorld() {
  const [seed] = crypto.getRandomValues(new Int32Array(1));
  return { seed, epoch: Date.now(), utcOffset: -new Date().getTimezoneOffset() };
}
