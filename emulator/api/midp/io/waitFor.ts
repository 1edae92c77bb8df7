import { Wait } from "../../../kernel/Activity.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { block, once } from "../../../kernel/journal.ts";
import { Kernel } from "../../../kernel/Kernel.ts";

/** Something with a saved form that a thread can wait on, such as a connection. */
export interface Awaitable<Need extends string> {
  /** Whether waiting is over, for better or worse. It is often asked, with no phone current, and must change nothing. */
  isReadyFor(need: Need): boolean;
}

class Awaiting<Need extends string> extends Wait {
  constructor(
    readonly subject: Awaitable<Need>,
    readonly need: Need,
    private readonly deadline: number,
  ) {
    super();
  }

  get reason(): string {
    return this.need;
  }

  readyAt(): number {
    return this.subject.isReadyFor(this.need) ? 0 : this.deadline;
  }
}

/** For a method that is declared with `@waits`. False if `ms` passed first. */
export function waitFor<Need extends string>(subject: Awaitable<Need>, need: Need, ms = Infinity): boolean {
  const { clock } = Kernel.current();
  return once(() => {
    const deadline = once(() => clock.now + ms);
    while (once(() => !subject.isReadyFor(need) && clock.now < deadline)) block(new Awaiting(subject, need, deadline));
    return subject.isReadyFor(need);
  });
}

saveAs("Awaiting", Awaiting, {
  version: 1,
  fields: { subject: "any", need: "string", deadline: "time" },
  check: ({ subject, need }) => typeof subject.isReadyFor(need) === "boolean",
});
