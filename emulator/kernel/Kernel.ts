import { type Activity, type Failure, Wait } from "./Activity.ts";
import { Clock } from "./Clock.ts";
import { saveAs } from "./forms.ts";
import { KernelThread } from "./KernelThread.ts";
import type { Trace } from "./Trace.ts";
import type { Lane } from "./TraceEvent.ts";

/** What a slice costs, so that threads which only yield to each other still let time pass. */
const SLICE_MICROS = 20;

/** A slice ends after this many waits that were over at once, so that a loop around one starves nobody. */
const MAX_WAITS_PER_SLICE = 64;

/** The nanoseconds that a phone takes to draw a pixel, to blend one, to copy a byte, and to decode a pixel of a file. */
export type WorkCosts = Readonly<Record<"pixel" | "blend" | "byte" | "decode", number>>;

let current: Kernel | undefined;

/**
 * A virtual clock and the threads that run on it. Threads take turns, each until it waits, so a run depends on nothing
 * but its inputs. It owns all the rest of a running phone, as services.
 */
export class Kernel {
  readonly clock = new Clock();
  readonly threads: KernelThread[] = [];
  /** Its instance of each `Service`, by the index of the key. */
  readonly services: unknown[] = [];
  runningThread: KernelThread | undefined;
  /** How many slices have begun, and when the latest did. */
  slices = 0;
  sliceStart = 0;
  /** The turns that its guarded loops have taken. A microsecond of a library's work counts as one. */
  loopTurns = 0;
  private nextThreadId = 1;
  private nextTurn = 0;
  private halted = false;

  constructor(
    readonly trace: Trace,
    readonly costs: WorkCosts,
  ) {
    trace.attach(this);
  }

  /** The kernel whose code is running: where Java's static methods find their phone. */
  static current<Subclass extends Kernel>(this: { prototype: Subclass }): Subclass {
    if (!current) throw new Error("The MIDP API works only inside a running MIDlet, or inside Handset.evaluate()");
    return current as Subclass;
  }

  /** As `current`, for the few classes that also work with no phone. */
  static running<Subclass extends Kernel>(this: { prototype: Subclass }): Subclass | undefined {
    return current as Subclass | undefined;
  }

  /** Runs `action` with this kernel as the current one. */
  enter<Result>(action: () => Result): Result {
    const previous = current;
    current = this;
    try {
      return action();
    } finally {
      current = previous;
    }
  }

  spawn(name: string, lane: Lane, activity: Activity): KernelThread {
    const thread = new KernelThread(this.nextThreadId++, name, lane, activity);
    if (this.halted) thread.stack.length = 0;
    else this.threads.push(thread);
    if (this.trace.wantsActivity) this.trace.record({ type: "thread-start", id: thread.id, name, lane });
    return thread;
  }

  /** Stops every thread for good, the running one as soon as it returns or waits. */
  halt(): void {
    this.halted = true;
    for (const thread of this.threads.splice(0)) {
      if (thread !== this.runningThread) thread.stack.length = 0;
    }
  }

  /** When a thread can next run: `Infinity` if all of them wait for input. */
  nextWake(): number {
    let earliest = Infinity;
    for (const thread of this.threads) earliest = Math.min(earliest, thread.readyAt(this));
    return Math.max(earliest, this.clock.now);
  }

  /** Runs all that is due up to and including `time`. How a span is split into calls never changes the result. */
  runUntil(time: number): void {
    this.enter(() => {
      while (this.clock.now <= time && this.step(time));
      if (!this.halted) this.clock.idleUntil(time);
    });
  }

  /** Runs one slice, or idles until there is one to run. False if there is none up to `time`. */
  private step(time: number): boolean {
    const thread = this.takeTurn();
    if (thread) this.runSlice(thread);
    else {
      const wake = this.nextWake();
      if (wake > time) return false;
      this.clock.idleUntil(wake);
    }
    return true;
  }

  private takeTurn(): KernelThread | undefined {
    const { threads } = this;
    for (let step = 0; step < threads.length; step++) {
      const index = (this.nextTurn + step) % threads.length;
      if (threads[index].readyAt(this) <= this.clock.now) {
        this.nextTurn = index + 1;
        return threads[index];
      }
    }
    return undefined;
  }

  private runSlice(thread: KernelThread): void {
    this.runningThread = thread;
    this.slices++;
    this.sliceStart = this.clock.now;
    this.loopTurns = 0;
    try {
      this.runUntilWaiting(thread);
    } finally {
      this.runningThread = undefined;
    }
    if (this.halted) thread.stack.length = 0;
    else if (!thread.isAlive) this.bury(thread);
    this.clock.spend(SLICE_MICROS);
    this.afterSlice();
  }

  protected afterSlice(): void {}

  private runUntilWaiting({ stack }: KernelThread): void {
    let failure: Failure | undefined;
    let waits = 0;
    while (stack.length > 0 && !this.halted) {
      const top = stack[stack.length - 1];
      let next: Activity | undefined;
      try {
        next = top.resume(this, failure);
        failure = undefined;
      } catch (error) {
        // A callback reports what a MIDlet throws, so an error that reaches the bottom is the emulator's own.
        if (stack.length === 1) throw error;
        failure = { error };
      }
      if (!next) stack.pop();
      else if (next !== top) stack.push(next);

      const wait = stack[stack.length - 1];
      if (!(wait instanceof Wait) || failure) continue;
      if (wait.yields || ++waits > MAX_WAITS_PER_SLICE || wait.readyAt(this) > this.clock.now) return;
    }
  }

  private bury(thread: KernelThread): void {
    this.threads.splice(this.threads.indexOf(thread), 1);
    this.nextTurn--;
    if (this.trace.wantsActivity) this.trace.record({ type: "thread-end", id: thread.id });
  }
}

saveAs("Kernel", Kernel, {
  version: 1,
  isAbstract: true,
  fields: {
    clock: "Clock",
    threads: "List<KernelThread>",
    nextThreadId: "count",
    nextTurn: "count",
    halted: "boolean",
  },
});
