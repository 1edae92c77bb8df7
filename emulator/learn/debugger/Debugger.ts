import { RECORD_STORES } from "../../api/midp/rms/RecordStores.ts";
import type { HandsetOptions } from "../../handset/Handset.ts";
import type { Input } from "../../handset/session/Input.ts";
import type { Recording } from "../../handset/session/Recording.ts";
import { RewindableSession } from "../../handset/session/RewindableSession.ts";
import type { Playable } from "../../handset/session/Session.ts";
import type { SavableSuite, Snapshot } from "../../handset/state/Snapshot.ts";
import { Yield } from "../../jvm/lang/waits.ts";
import { cpu } from "../../jvm/runtime/cpu.ts";
import { LINE_WATCHER, type LineWatcher } from "../../jvm/runtime/lineWatcher.ts";
import { Kernel } from "../../kernel/Kernel.ts";
import type { TraceEvent } from "../../kernel/TraceEvent.ts";
import { Halt } from "./Halt.ts";
import { callsOf } from "./threads.ts";

// A phone is never paused in the middle of a slice. At a stop it is halted for good, which leaves it to be looked at, and
// to go on the run is replayed past that place. So debugging changes nothing, and a step back is as easy as one forward.

/** One running of one line. Replays agree on it. */
interface Position {
  /** When its slice began. */
  readonly time: number;
  /** Counts the lines of all the slices that began then. */
  readonly index: number;
}

interface Stop {
  readonly position: Position;
  readonly thread: number;
  readonly depth: number;
}

/** A file is named as in a `Source`. */
export interface Breakpoint {
  readonly file: string;
  readonly line: number;
}

export type Step = "into" | "over" | "out";

/** How far back the first look for an earlier line goes. */
const FIRST_LOOK_MS = 100;
/** How far `skip` looks for its frame before it gives up. */
const LONGEST_SKIP_MS = 10_000;

const compare = (a: Position, b: Position) => a.time - b.time || a.index - b.index;

/** Runs a JAR with breakpoints. While there is a `halt`, time stands still and inputs wait. */
export class Debugger implements Playable {
  readonly session: RewindableSession;
  halt: Halt | undefined;
  /** The trace as far as the present, activity included. Going on from a stop leaves what it had as it was. */
  readonly events: TraceEvent[] = [];
  /** How many events there were at each snapshot. */
  private readonly eventCounts = new WeakMap<Snapshot, number>();
  private breakpoints = new Set<string>();
  private stop: Stop | undefined;
  private position: Position = { time: -1, index: 0 };
  /** Whether to stop before this line. `look` takes time, so it is only asked for where that matters. */
  private wantsStop: (isBreakpoint: boolean, look: () => Stop) => boolean = (isBreakpoint) => isBreakpoint;
  /** Whether the run has never gone back, so that what it saves is the latest there is. */
  private isAtFront: boolean;
  private readonly waitingInputs: Input[] = [];

  constructor(suite: SavableSuite, options: HandsetOptions, recording?: Recording) {
    const watcher: LineWatcher = { reach: (file, line) => this.reach(file, line) };
    const watch = (kernel: Kernel) => {
      this.position = { time: -1, index: 0 };
      LINE_WATCHER.set(kernel, watcher);
    };
    const watched: SavableSuite = {
      ...suite,
      createMIDlet() {
        watch(Kernel.current());
        return suite.createMIDlet();
      },
      saving: {
        ...suite.saving,
        restore(phone, snapshot) {
          watch(phone);
          suite.saving.restore(phone, snapshot);
        },
      },
    };
    this.session = new RewindableSession(watched, options, recording);
    this.session.takesKeyframes = true;
    this.isAtFront = !recording;
    this.session.handset.trace.listen((event) => void (this.halt || this.events.push(event)), "activity");
  }

  get time(): number {
    return this.halt?.time ?? this.session.time;
  }

  get nextWake(): number {
    return this.halt ? Infinity : this.session.nextWake;
  }

  setBreakpoints(places: readonly Breakpoint[]): void {
    this.breakpoints = new Set(places.map(({ file, line }) => `${line} ${file}`));
  }

  start(): void {
    this.session.start();
    this.noteSnapshot();
  }

  advance(ms: number): void {
    const { session } = this;
    const end = session.time + Math.floor(ms);
    // A slice at a time, so that no time and no input goes on record after a stop.
    while (!this.halt && session.time < end) {
      session.advanceTo(Math.min(end, Math.max(session.nextWake, session.time + 1)));
      this.noteSnapshot();
    }
  }

  send(input: Input): void {
    if (this.halt) this.waitingInputs.push(input);
    else this.session.send(input);
  }

  /** Stops at the next line that any thread reaches. */
  pause(): void {
    if (!this.halt) this.wantsStop = () => true;
  }

  /** Goes on to the next breakpoint, or to the end of a step. If that takes time, it comes with a later `advance`. */
  resume(step?: Step): void {
    const from = this.stop;
    if (!from) return;
    const deepest = step === "into" ? Infinity : step === "over" ? from.depth : from.depth - 1;
    const endsStep = ({ thread, depth }: Stop) => thread === from.thread && depth <= deepest;
    this.replay(from.position.time, from.position.time, (isBreakpoint, look) => {
      return compare(this.position, from.position) > 0 && (isBreakpoint || (step !== undefined && endsStep(look())));
    });
    if (this.isAtFront) this.keepSaves();
    for (const input of this.waitingInputs.splice(0)) this.send(input);
  }

  /** Goes on with no breakpoints, and gives up any step that is under way. */
  release(): void {
    this.setBreakpoints([]);
    this.resume();
    this.wantsStop = (isBreakpoint) => isBreakpoint;
  }

  /** Goes on to the next frame, or to the next moment at which anything runs, unless a breakpoint comes first. */
  skip(to: "frame" | "event"): void {
    const { handset } = this.session;
    const { frames } = handset;
    const limit = this.time + LONGEST_SKIP_MS;
    if (this.halt) {
      this.resume();
      if (to === "event") return;
    }
    while (this.nextWake < Infinity && (to === "event" || (handset.frames === frames && this.nextWake <= limit))) {
      this.advance(Math.max(1, this.nextWake - this.time));
      if (to === "event" || this.time >= limit) return;
    }
  }

  /** Goes to the line that this thread ran before, passing over calls. False if there was none. */
  stepBack(): boolean {
    const from = this.stop;
    if (!from) return false;
    let found: Stop | undefined;
    let [start, end] = [from.position.time + 1, from.position.time];
    for (let span = FIRST_LOOK_MS; !found && start > 0; span *= 4) {
      [start, end] = [Math.max(0, start - span), start - 1];
      this.replay(start, end, (_, look) => {
        if (compare(this.position, from.position) >= 0) return true;
        const here = look();
        if (here.thread === from.thread && here.depth <= from.depth) found = here;
        return false;
      });
    }
    const { position } = found ?? from;
    this.isAtFront &&= !found;
    this.replay(position.time, position.time, () => compare(this.position, position) >= 0);
    return found !== undefined;
  }

  /** Goes to a moment on record, with no stop on the way. */
  seek(time: number): void {
    this.isAtFront &&= time >= this.time;
    this.waitingInputs.length = 0;
    this.replay(Math.min(time, this.time), Math.min(time, this.session.length), () => false);
    this.wantsStop = (isBreakpoint) => isBreakpoint;
  }

  /** Runs again the slices that began from `start` to `end`, asking `wantsStop` at each line of those and of later ones. */
  private replay(start: number, end: number, wantsStop: Debugger["wantsStop"]): void {
    const { session } = this;
    this.halt = this.stop = undefined;
    this.wantsStop = (isBreakpoint, look) => this.position.time >= start && wantsStop(isBreakpoint, look);
    const snapshot = session.keyframes.before(start - 1)?.snapshot;
    this.events.length = (snapshot && this.eventCounts.get(snapshot)) ?? 0;
    const kept = this.events.length;
    session.rewindBefore(start);
    // Restoring a phone has events of its own.
    if (snapshot) this.events.length = kept;
    else this.noteSnapshot();
    this.advance(end - session.time);
    if (!this.halt) session.advance(0);
    this.noteSnapshot();
  }

  private noteSnapshot(): void {
    const snapshot = this.session.keyframes.before(Infinity)?.snapshot;
    if (snapshot && !this.eventCounts.has(snapshot)) this.eventCounts.set(snapshot, this.events.length);
  }

  private keepSaves(): void {
    const { storage, handset } = this.session;
    storage.keepBranch();
    RECORD_STORES.of(handset.phone).storage.startOver();
  }

  private reach(file: string, line: number): void {
    const kernel = Kernel.current();
    const thread = kernel.runningThread;
    if (this.halt || !thread) return;
    const { sliceStart: time } = kernel;
    const position = { time, index: time === this.position.time ? this.position.index + 1 : 0 };
    this.position = position;
    const look = () => ({ position, thread: thread.id, depth: callsOf(kernel, thread).length });
    if (!this.wantsStop(this.breakpoints.size > 0 && this.breakpoints.has(`${line} ${file}`), look)) return;
    this.stop = look();
    this.halt = new Halt(kernel);
    kernel.halt();
    cpu.suspend(new Yield());
  }
}
