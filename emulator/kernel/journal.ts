import type { Wait } from "./Activity.ts";
import { BadInput } from "./BadInput.ts";
import { saveAs } from "./forms.ts";
import { MidletMistake } from "./MidletMistake.ts";

// How the platform's own code waits, though JavaScript cannot set a call aside and a generator cannot be saved.
//
// A method that may wait notes the outcome of each of its steps in a journal. To wait, it is abandoned. It is later run
// again from the start, and each step that is over answers from the journal instead of happening twice. So what comes
// before a wait must be safe to repeat, or be wrapped in `once`. A call of a Java override is a step by itself.

/** What is left of a Java call, to be driven as a generator is. */
export interface PendingCall extends Iterator<Wait, void, void> {
  readonly result: unknown;
  readonly frozenSince?: number;
}

/** Thrown through a method to abandon it. A `catch` must pass it on, and a `finally` runs for it too. */
export class Suspension {
  constructor(
    readonly wait: Wait,
    readonly call?: PendingCall,
  ) {}
}

/** The outcome of a step that threw. */
export class Thrown {
  constructor(readonly error: unknown) {}
}

/** Stands in the journal for a step that has begun. The steps within it follow. */
export const UNDER_WAY = Object.freeze({});

/** The steps of every such method on the JavaScript stack. None outlives a slice, so one serves every phone. */
class Journal {
  /** Whether the code that is running may wait. */
  isOpen = false;
  private readonly steps: unknown[] = [];
  private next = 0;

  /** Returns where the method's steps start. */
  open(): number {
    this.isOpen = true;
    return this.next;
  }

  /** Opens it for a method that was abandoned, whose wait has come to `outcome`. */
  reopen(steps: readonly unknown[], outcome: unknown): number {
    for (const step of steps) this.steps.push(step);
    if (steps.length > 0) this.steps[this.steps.length - 1] = outcome;
    return this.open();
  }

  since(start: number): unknown[] {
    return this.steps.slice(start);
  }

  close(start: number): void {
    this.isOpen = false;
    this.forgetFrom(start);
  }

  take<Result>(step: () => Result): Result {
    const index = this.next++;
    if (index === this.steps.length) this.steps.push(UNDER_WAY);
    const known = this.steps[index];
    if (known instanceof Thrown) throw known.error;
    if (known !== UNDER_WAY) return known as Result;
    try {
      return this.note(index, step());
    } catch (error) {
      if (!(error instanceof Suspension)) this.note(index, new Thrown(error));
      throw error;
    }
  }

  private note<Outcome>(index: number, outcome: Outcome): Outcome {
    this.forgetFrom(index + 1);
    this.steps[index] = outcome;
    return outcome;
  }

  private forgetFrom(index: number): void {
    while (this.steps.length > index) this.steps.pop();
    this.next = index;
  }
}

export const journal = new Journal();

/** The methods whose steps came from a saved state. No form can say what type a step must have: only the method knows. */
const restoredMethods = new WeakSet<object>();

/** The `derived` of the form of whatever holds steps. */
export function markRestored(method: object): object {
  restoredMethods.add(method);
  return {};
}

/** For what a method threw when it was run again. If it stumbled over such steps, the fault is the state's. */
export function blameSteps(method: object, error: unknown): unknown {
  const hasStumbled =
    error instanceof TypeError || (error instanceof RangeError && !error.message.includes("call stack"));
  if (!hasStumbled || !restoredMethods.has(method)) return error;
  return new BadInput("the saved state is damaged: a call that was waiting in it cannot go on");
}

/** Takes a step only the first time that the method gets here. Its result must be something that a state can hold. */
export function once<Result>(step: () => Result): Result {
  return journal.isOpen ? journal.take(step) : step();
}

/** Waits, within a method that is declared with `@waits`. */
export function block(wait: Wait): void {
  if (!journal.isOpen) throw new MidletMistake(`only a Java thread can wait here, for ${wait.reason}`);
  journal.take(() => {
    throw new Suspension(wait);
  });
}

saveAs("Thrown", Thrown, { version: 1, fields: { error: "Throwable" } });
