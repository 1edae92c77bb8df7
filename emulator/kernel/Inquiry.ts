import type { Failure, Wait } from "./Activity.ts";
import { saveAs } from "./forms.ts";
import { blameSteps, journal, markRestored, type PendingCall, Suspension, Thrown } from "./journal.ts";

/** The task of a callback that needs answers from the MIDlet, and goes on with them. Java may wait before it answers. */
export class Inquiry implements IterableIterator<Wait, void, void> {
  private steps: unknown[] = [];
  private call: PendingCall | undefined;

  constructor(readonly inquirer: { inquire(): void }) {}

  get frozenSince(): number | undefined {
    return this.call?.frozenSince;
  }

  [Symbol.iterator](): this {
    return this;
  }

  next(): IteratorResult<Wait, void> {
    return this.step(undefined);
  }

  throw(error: unknown): IteratorResult<Wait, void> {
    return this.step({ error });
  }

  private step(failure: Failure | undefined): IteratorResult<Wait, void> {
    let outcome: unknown = failure && new Thrown(failure.error);
    if (this.call) {
      try {
        const step = failure ? this.call.throw?.(failure.error) : this.call.next();
        if (step && !step.done) return step;
        outcome = this.call.result;
      } catch (error) {
        outcome = new Thrown(error);
      }
    }
    return this.inquireAgain(outcome);
  }

  private inquireAgain(outcome: unknown): IteratorResult<Wait, void> {
    const start = journal.reopen(this.steps, outcome);
    try {
      this.inquirer.inquire();
      return { done: true, value: undefined };
    } catch (error) {
      if (!(error instanceof Suspension)) throw blameSteps(this, error);
      this.steps = journal.since(start);
      this.call = error.call;
      return { done: false, value: error.wait };
    } finally {
      journal.close(start);
    }
  }
}

saveAs("Inquiry", Inquiry, {
  version: 1,
  fields: { inquirer: "Callback", steps: "List<any>", call: "JavaTask?" },
  derived: (inquiry) => markRestored(inquiry),
  check: ({ inquirer }) => "inquire" in inquirer,
});
