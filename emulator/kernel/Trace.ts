import { MidletMistake } from "./MidletMistake.ts";
import type { ActivityEvent, DrawingEvent, NotableEvent, TraceEvent } from "./TraceEvent.ts";

export type TraceListener = (event: TraceEvent) => void;

/** Where an event gets its time and its thread. */
interface TracedKernel {
  readonly clock: { readonly now: number };
  readonly runningThread: { readonly id: number } | undefined;
}

/** How much a listener needs. It hears whatever is recorded, which can be more if others asked for more. */
export type TraceDetail = "notable" | "activity" | "drawing";

const KEPT_EVENTS = 2000;

/** As each JavaScript engine words it. */
const STACK_OVERFLOW = /^(RangeError: Maximum call stack size|InternalError: too much recursion)/;
const ENDLESS_RECURSION =
  "Endless recursion: a method kept calling itself, directly or through others, until the stack was full";

/** What happened on a phone, and when. Frequent events are guarded by the `wants` flags, so they are free when unheard. */
export class Trace {
  wantsActivity = false;
  wantsDrawing = false;
  isBeingHeard = false;
  private readonly listeners = new Map<TraceListener, TraceDetail>();
  private log: TraceEvent[] = [];
  private kernel: TracedKernel | undefined;

  /** Starts over for a new run, keeping the listeners. */
  attach(kernel: TracedKernel): void {
    this.kernel = kernel;
    this.log = [];
  }

  /** For a new kernel that goes on with the same run. */
  recall(events: TraceEvent[]): void {
    this.log = events;
  }

  /** The latest events of this run, oldest first. */
  get events(): TraceEvent[] {
    return this.log.slice(-KEPT_EVENTS);
  }

  /** Returns the function that stops listening. */
  listen(listener: TraceListener, detail: TraceDetail = "notable"): () => void {
    this.listeners.set(listener, detail);
    this.updateWants();
    return () => {
      this.listeners.delete(listener);
      this.updateWants();
    };
  }

  record(happening: NotableEvent | ActivityEvent | DrawingEvent): void {
    const event = { time: this.kernel?.clock.now ?? 0, thread: this.kernel?.runningThread?.id ?? 0, ...happening };
    if (this.log.push(event) >= 2 * KEPT_EVENTS) this.log = this.events;
    const { isBeingHeard } = this;
    this.isBeingHeard = true;
    try {
      for (const listener of this.listeners.keys()) listener(event);
    } finally {
      this.isBeingHeard = isBeingHeard;
    }
  }

  recordException(error: unknown, callback: string): void {
    if (error instanceof MidletMistake) {
      if (error.isReported) return;
      error.isReported = true;
    }
    const stack = error instanceof Error ? stackOf(error) : "";
    this.record({ type: "exception", message: describe(error), callback, stack });
  }

  private updateWants(): void {
    const details = [...this.listeners.values()];
    this.wantsActivity = details.includes("activity");
    this.wantsDrawing = details.includes("drawing");
  }
}

/** JavaScriptCore's stack has no places in evaluated code, but an error that arose there knows its own line. */
function stackOf({
  stack = "",
  line,
  column,
  sourceURL,
}: Error & Partial<Record<"line" | "column" | "sourceURL", unknown>>) {
  return /^.*@$/.test(stack.split("\n", 1)[0]) && line && !sourceURL ? `@:${line}:${column}\n${stack}` : stack;
}

/** A MIDlet can throw anything, even an object whose `toString` throws. */
function describe(error: unknown): string {
  try {
    const text = String(error);
    return STACK_OVERFLOW.test(text) ? ENDLESS_RECURSION : text;
  } catch {
    return "an exception that cannot be printed";
  }
}
