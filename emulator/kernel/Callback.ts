import { Activity, type Failure, type Outcome, Wait } from "./Activity.ts";
import { BlockingCall } from "./BlockingCall.ts";
import { saveAs } from "./forms.ts";
import type { Kernel } from "./Kernel.ts";
import { forgottenYield, MidletMistake } from "./MidletMistake.ts";
import { requireMethod } from "./requireMethod.ts";

/** How the report of a hang begins. */
export const HUNG = "The MIDlet hung";

/** Whether this is a call that has kept the player from the game ever since it last waited. */
export const isFrozen = (activity: Activity) =>
  activity instanceof Callback && activity.task?.frozenSince !== undefined;

/** One call from the phone into a MIDlet's code, followed through every wait until it returns or throws. */
export abstract class Callback extends Activity {
  /** What is left to do of a call that has blocked. */
  task: (Iterator<Wait, void, void> & { frozenSince?: number }) | undefined;

  constructor(readonly name: string) {
    super();
  }

  protected abstract invoke(): Outcome;

  /** The arguments worth showing in the trace. */
  protected get details(): readonly (number | boolean)[] {
    return [];
  }

  /** Runs once the MIDlet's code is over. Unless overridden, an exception is reported and the phone carries on. */
  protected finish(kernel: Kernel, failure: Failure | undefined): void {
    if (failure) kernel.trace.recordException(failure.error, this.name);
  }

  resume(kernel: Kernel, failure?: Failure): Activity | undefined {
    const { trace } = kernel;
    if (!this.task && trace.wantsActivity) trace.record({ type: "enter", callback: this.name, args: this.details });
    let thrown: Failure | undefined;
    try {
      const wait = this.runUntilWait(kernel, failure);
      if (wait) {
        if (trace.wantsActivity) trace.record({ type: "wait", reason: wait.reason });
        return wait;
      }
    } catch (error) {
      thrown = { error };
    }
    if (kernel.runningThread) kernel.runningThread.unyieldedCall = undefined;
    if (trace.wantsActivity) trace.record({ type: "leave", callback: this.name });
    this.finish(kernel, thrown);
    return undefined;
  }

  private runUntilWait(kernel: Kernel, failure: Failure | undefined): Wait | undefined {
    if (this.task && kernel.trace.wantsActivity) kernel.trace.record({ type: "wake" });
    this.task ??= this.asTask(this.invoke());
    const step = failure ? this.task?.throw?.(failure.error) : this.task?.next();
    const yielded: unknown = step?.value;
    const kept = kernel.runningThread?.keptTask;
    if (kept && kept.task === yielded) throw kept.mistake;
    if (yielded instanceof BlockingCall) throw forgottenYield(yielded.name);
    kernel.runningThread?.rejectUnyieldedCall(kernel.trace);
    if (!step || step.done) return undefined;
    if (yielded instanceof Wait) return yielded;
    throw new MidletMistake(`${this.name} used a bare yield: write yield* before a blocking call`);
  }

  private asTask(outcome: unknown): Iterator<Wait, void, void> | undefined {
    if (outcome instanceof BlockingCall) return outcome[Symbol.iterator]();
    if (typeof outcome !== "object" || outcome === null) return undefined;
    if ("then" in outcome || Symbol.asyncIterator in outcome) {
      if (outcome instanceof Promise) outcome.catch(() => {}); // Reported below; it must not reject in the host too.
      throw new MidletMistake(`${this.name} is async: write it as a generator, *${this.name}(), and block with yield*`);
    }
    return "next" in outcome && "throw" in outcome ? (outcome as Iterator<Wait, void, void>) : undefined;
  }
}

type Method = (...args: never[]) => Outcome;

/** A callback that is nothing but a method call. */
export class MethodCall<Name extends string, Target extends Record<Name, Method>> extends Callback {
  readonly args: Parameters<Target[Name]>;

  constructor(
    readonly target: Target,
    method: Name,
    ...args: Parameters<Target[Name]>
  ) {
    super(method);
    this.args = args;
  }

  protected get details(): number[] {
    return (this.args as unknown[]).filter((arg) => typeof arg === "number");
  }

  protected invoke(): Outcome {
    return requireMethod(this.target, this.name as Name)[this.name as Name](...this.args);
  }
}

saveAs("Callback", Callback, { version: 1, isAbstract: true, fields: { name: "string", task: "JavaTask|Inquiry?" } });

saveAs("MethodCall", MethodCall, { version: 1, fields: { target: "Object", args: "List<any>" } });
