import { type Activity, type Scheduler, Wait } from "./Activity.ts";
import { saveAs } from "./forms.ts";
import { forgottenYield } from "./MidletMistake.ts";
import type { Trace } from "./Trace.ts";
import type { Lane } from "./TraceEvent.ts";

export class KernelThread {
  readonly stack: Activity[];
  /** The blocking call that was just made and has not reached `yield*` yet. */
  unyieldedCall: string | undefined;
  /** The latest task that compiled code did not give straight to `yield*`, and the error that points at that place. */
  keptTask: { task: unknown; mistake: Error } | undefined;
  interrupted = false;
  /** The objects that it is synchronized on, once for each entry. */
  readonly locks: unknown[] = [];
  /** The `Thread` object that stands for this thread. */
  owner: object | undefined;
  private mistake: { call: string; error: Error } | undefined;

  constructor(
    readonly id: number,
    readonly name: string,
    readonly lane: Lane,
    activity: Activity,
  ) {
    this.stack = [activity];
  }

  get isAlive(): boolean {
    return this.stack.length > 0;
  }

  /** The innermost of the MIDlet's methods that the phone is calling on this thread. */
  get callbackName(): string {
    return this.stack.findLast((activity) => activity.name !== undefined)?.name ?? this.name;
  }

  readyAt(kernel: Scheduler): number {
    const top = this.stack[this.stack.length - 1];
    return top instanceof Wait ? top.readyAt(kernel) : 0;
  }

  /** Reports the mistake as well as throwing it, since the `catch` that Java wants around a sleep would hide it. */
  rejectUnyieldedCall(trace: Trace): void {
    const call = this.unyieldedCall;
    if (call === undefined) return;
    this.unyieldedCall = undefined;
    if (this.mistake?.call !== call) {
      this.mistake = { call, error: this.keptTask?.mistake ?? forgottenYield(call) };
      trace.recordException(this.mistake.error, this.callbackName);
    }
    throw this.mistake.error;
  }
}

saveAs("KernelThread", KernelThread, {
  version: 1,
  fields: {
    id: "count",
    name: "string",
    lane: "'system'|'events'|'midlet'",
    stack: "List<Activity>",
    interrupted: "boolean",
    locks: "List<Object>",
    owner: "Thread?",
  },
  derived: () => ({ unyieldedCall: undefined, keptTask: undefined, mistake: undefined }),
});
