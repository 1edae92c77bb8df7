import { type Source, sourceOfStack } from "../../../kernel/Source.ts";
import type { Lane, TraceEvent } from "../../../kernel/TraceEvent.ts";
import { EVENTS, Lanes, SYSTEM } from "./Lanes.ts";
import { Rows } from "./Rows.ts";
import { append, Tally } from "./Tally.ts";
import type { TimelineView } from "./TimelineView.ts";
import { describeCall, describeInput, describePush, describeState, kindOfRareCall } from "./wording.ts";

const MAX_STEPS_IN_PASS = 10;

/** These come in the middle of a game's loop. Any other wait ends a pass. */
const BRIEF_WAITS = new Set(["serviceRepaints", "flushGraphics", "yield"]);

/** Without the package, for which a lane has no room. */
const placeOf = (source: Source | undefined) => source?.file && `${source.file.split("/").at(-1)}:${source.line}`;

class FollowedThread {
  /** The pass that it is in, and when that began. */
  steps: Tally[] = [];
  time = 0;
  depth = 0;
  /** Java code says where it is just after a callback is entered, and just before it waits. */
  entered: Tally | undefined;
  place: string | undefined;
  /** The depth of the rare callback that it is in, until that first waits. What it does there joins the moment. */
  rareDepth: number | undefined;
  /** By the depth of the callback that waits, since `paint` runs inside the wait of `serviceRepaints`. */
  readonly waits: ({ step: Tally; since: number } | undefined)[] = [];

  constructor(
    readonly lane: number,
    readonly name: string,
    readonly isRare = false,
  ) {}
}

/** Folds the trace of one run, heard at the "activity" level from its launch, into a few rows. */
export class Timeline {
  private readonly rows = new Rows();
  private readonly threads = new Map<number, FollowedThread>();
  private readonly lanes = new Lanes();
  private repaints = 0;

  read(event: TraceEvent): void {
    const thread = this.threads.get(event.thread);
    const { time } = event;
    switch (event.type) {
      case "thread-start":
        this.start(event.id, event.name, event.lane, thread, time);
        break;
      case "thread-end":
        this.end(event.id, time);
        break;
      case "input": {
        const label = describeInput(event.input);
        if (label) this.rows.addToMoment(SYSTEM, time, new Tally("input", label));
        break;
      }
      case "state":
        if (event.to === "destroyed") for (const each of this.threads.values()) this.endPass(each);
        this.addRare(thread, time, new Tally("state", describeState(event)));
        if (event.to === "destroyed") for (const id of this.threads.keys()) this.forget(id);
        break;
      case "push":
        this.rows.addToMoment(SYSTEM, time, new Tally("lifecycle", `push: ${describePush(event.cause)}`));
        break;
      case "message":
        if (event.direction === "in") this.rows.addToMoment(SYSTEM, time, new Tally("input", "message arrives"));
        break;
      case "refusal":
        this.addRare(thread, time, new Tally("error", `${event.callback} refused`));
        break;
      case "source":
        if (thread?.entered) thread.entered.place ??= placeOf(event.source);
        if (thread) [thread.entered, thread.place] = [undefined, placeOf(event.source)];
        break;
      case "exception":
        this.add(thread, time, new Tally("error", `exception in ${event.callback}`)).place = placeOf(
          sourceOfStack(event.stack),
        );
        if (thread?.depth === 0) this.endPass(thread);
        break;
      case "repaint":
        this.repaints = event.merged ? this.repaints + 1 : 1;
        // The phone also asks for a paint itself, such as when it shows a screen.
        if (thread?.depth) this.add(thread, time, new Tally("request", "repaint"));
        break;
      case "hidden-repaint":
        if (thread?.depth) this.add(thread, time, new Tally("request", "repaint (ignored)"));
        break;
      case "enter":
        if (thread) this.enter(thread, time, event.callback, event.args);
        break;
      case "leave":
        if (thread) this.leave(thread);
        break;
      case "wait":
        if (thread) this.wait(thread, time, event.reason);
        break;
      case "wake": {
        const wait = thread?.waits[thread.depth];
        wait?.step.measure(time - wait.since);
        break;
      }
    }
  }

  view(now: number): TimelineView {
    const lanes = this.lanes.view();
    const unfinished = [...this.threads.values()].filter(({ steps }) => steps.length > 0);
    return { now, lanes, rows: this.rows.view(lanes.length, unfinished), isCut: this.rows.isCut };
  }

  private start(id: number, name: string, owner: Lane, parent: FollowedThread | undefined, time: number): void {
    if (owner !== "midlet") {
      this.threads.set(id, new FollowedThread(owner === "system" ? SYSTEM : EVENTS, name));
      return;
    }
    // A loop that starts a short thread on every pass must fold like any other.
    const loop = parent?.rareDepth === undefined ? parent?.lane : undefined;
    const { lane, title, isNew } = this.lanes.take(name, loop);
    const thread = new FollowedThread(lane, title, isNew || parent?.rareDepth !== undefined);
    this.threads.set(id, thread);
    if (thread.isRare) this.addRare(thread, time, new Tally("thread", `${title} starts`));
    else this.add(thread, time, new Tally("thread", "a thread starts"));
  }

  private end(id: number, time: number): void {
    const thread = this.threads.get(id);
    if (!thread) return;
    this.endPass(thread);
    if (thread.isRare) this.addRare(thread, time, new Tally("thread", `${thread.name} ends`));
    this.forget(id);
  }

  private forget(id: number): void {
    this.lanes.release(this.threads.get(id)?.lane ?? SYSTEM);
    this.threads.delete(id);
  }

  private enter(thread: FollowedThread, time: number, callback: string, args: readonly (number | boolean)[]): void {
    thread.depth++;
    const kind = kindOfRareCall(callback);
    thread.entered = undefined;
    if (kind) {
      thread.entered = this.addRare(thread, time, new Tally(kind, describeCall(callback, args)));
      thread.rareDepth ??= thread.depth;
    } else if (callback === "paint") {
      thread.entered = this.add(thread, time, new Tally("callback", callback, "requests").measure(this.repaints));
    } else if (callback !== "run" || thread.lane === EVENTS) {
      thread.entered = this.add(thread, time, new Tally("callback", describeCall(callback, args)));
    }
  }

  private leave(thread: FollowedThread): void {
    thread.entered = thread.place = undefined;
    if (thread.depth === thread.rareDepth) thread.rareDepth = undefined;
    if (--thread.depth === 0) this.endPass(thread);
  }

  private wait(thread: FollowedThread, time: number, reason: string): void {
    let step = this.add(thread, time, new Tally("wait", reason, "ms"));
    step.place = thread.place;
    thread.entered = thread.place = undefined;
    if (!BRIEF_WAITS.has(reason)) step = this.endPass(thread)?.at(-1) ?? step;
    thread.waits[thread.depth] = { step, since: time };
    thread.rareDepth = undefined;
  }

  private addRare(thread: FollowedThread | undefined, time: number, step: Tally): Tally {
    if (thread) this.endPass(thread);
    return this.rows.addToMoment(thread?.lane ?? SYSTEM, time, step);
  }

  private add(thread: FollowedThread | undefined, time: number, step: Tally): Tally {
    if (!thread || thread.rareDepth !== undefined) return this.addRare(thread, time, step);
    const { steps } = thread;
    const begins = step.kind === "request" || steps.some(({ label }) => label === step.label);
    const comesRound = begins && steps.some(({ kind }) => kind === "wait");
    if (comesRound || steps.length >= MAX_STEPS_IN_PASS) this.endPass(thread);
    if (thread.steps.length === 0) thread.time = time;
    return append(thread.steps, step);
  }

  private endPass(thread: FollowedThread): readonly Tally[] | undefined {
    const { lane, time, steps } = thread;
    if (steps.length === 0) return undefined;
    thread.steps = [];
    return this.rows.addToStretch(lane, time, steps);
  }
}
