import { declare } from "../../../jvm/declarations/ApiClass.ts";
import type { Outcome } from "../../../kernel/Activity.ts";
import { internal } from "../../../kernel/internal.ts";
import type { Runnable } from "../lang/Runnable.ts";

export interface Schedule {
  status: "new" | "scheduled" | "finished" | "cancelled";
  /** The dates of the next run and of the latest. */
  dueAt: number;
  lastDueAt: number;
  /** 0 for a task that runs once. */
  period: number;
  isFixedRate: boolean;
}

export abstract class TimerTask implements Runnable {
  /** @internal */
  readonly [internal]: Schedule = { status: "new", dueAt: 0, lastDueAt: 0, period: 0, isFixedRate: false };

  abstract run(): Outcome;

  /** True if this prevents a run. */
  cancel(): boolean {
    const wasScheduled = this[internal].status === "scheduled";
    this[internal].status = "cancelled";
    return wasScheduled;
  }

  scheduledExecutionTime(): number {
    return this[internal].lastDueAt;
  }
}

declare({
  host: TimerTask,
  java: `abstract class java.util.TimerTask implements Runnable
    protected new()
    boolean cancel()
    long scheduledExecutionTime()
    abstract void run() @callback`,
  saved: {
    version: 1,
    fields: {
      [internal]: {
        status: "'new'|'scheduled'|'finished'|'cancelled'",
        dueAt: "time",
        lastDueAt: "time",
        period: "time",
        isFixedRate: "boolean",
      },
    },
    check: ({ [internal]: { dueAt, lastDueAt, period } }) => Number.isFinite(dueAt + lastDueAt + period) && period >= 0,
  },
});
