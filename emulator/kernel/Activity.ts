import type { Clock } from "./Clock.ts";
import { saveAs } from "./forms.ts";

/** What runs activities, which is always the `Kernel`. An activity that needs more of it than this names that class. */
export interface Scheduler {
  readonly clock: Clock;
}

/** What the activity that just ended threw. It is boxed because JavaScript can throw `undefined`. */
export interface Failure {
  readonly error: unknown;
}

/**
 * One frame of a thread's stack. Activities keep their progress in fields, never in closures, so that a phone can be
 * copied.
 */
export abstract class Activity {
  /** The method of the MIDlet's that this activity calls, if it is a callback. */
  declare readonly name?: string;

  /** Carries on. Returns another activity to run first, itself to be resumed again, or nothing when it is over. */
  abstract resume(kernel: Scheduler, failure?: Failure): Activity | undefined;
}

/** An activity that lets other threads run until it is ready. */
export abstract class Wait extends Activity {
  /** What the thread waits for, as the trace shows it. */
  abstract get reason(): string;

  /** The earliest time to resume: `Infinity` while that depends on another thread or on input. */
  abstract readyAt(kernel: Scheduler): number;

  /** Whether to give up the slice even when ready at once. */
  get yields(): boolean {
    return true;
  }

  resume(_kernel: Scheduler, _failure?: Failure): Activity | undefined {
    return undefined;
  }
}

/** Code that can block: a generator, which hands each wait to the scheduler. */
export type Task<Result = void> = Generator<Wait, Result, void>;

/** What a callback returns: nothing, or a task if it blocks. */
export type Outcome = void | Iterable<Wait, void, void>;

saveAs("Activity", Activity, { version: 1, isAbstract: true });
