import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException, IllegalStateException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { asLong } from "../arguments.ts";
import { Platform } from "../Platform.ts";
import { Date as JavaDate } from "./Date.ts";
import { TimerQueue } from "./TimerQueue.ts";
import type { TimerTask } from "./TimerTask.ts";

type Long = number | bigint;

export class Timer {
  /** @internal */
  readonly [internal]: TimerQueue = new TimerQueue(Platform.current());

  /** With a period, each run is timed from the start of the one before. */
  schedule(task: TimerTask, delayOrTime: Long | JavaDate, period?: Long): void {
    enqueue(this[internal], task, delayOrTime, period, false);
  }

  /** Each run is timed from the first, so late ones catch up. */
  scheduleAtFixedRate(task: TimerTask, delayOrTime: Long | JavaDate, period: Long): void {
    enqueue(this[internal], task, delayOrTime, period, true);
  }

  cancel(): void {
    this[internal].cancel();
  }
}

function enqueue(
  queue: TimerQueue,
  task: TimerTask,
  when: Long | JavaDate,
  every: Long | undefined,
  isFixedRate: boolean,
) {
  const start = notNull(when, "the time") instanceof JavaDate ? 0 : Platform.current().date;
  const delay = when instanceof JavaDate ? when.getTime() : asLong(when, "Timer.schedule");
  const period = every === undefined ? undefined : asLong(every, "Timer.schedule");
  if (delay < 0) throw new IllegalArgumentException("the delay or time is negative");
  if (start > 0 && start + delay >= 2 ** 63) throw new IllegalArgumentException("the delay is too long");
  if (period !== undefined && period <= 0) throw new IllegalArgumentException("the period must be positive");
  if (queue.isCancelled) throw new IllegalStateException("the timer was cancelled");
  const schedule = notNull(task, "the task")[internal];
  if (schedule.status !== "new") throw new IllegalStateException("the task was already scheduled or cancelled");
  Object.assign(schedule, { status: "scheduled", dueAt: start + delay, period: period ?? 0, isFixedRate });
  queue.add(task);
}

declare({
  host: Timer,
  java: `class java.util.Timer
    new()
    void cancel()
    void schedule(TimerTask, long) @clock
    void schedule(TimerTask, Date) @clock
    void schedule(TimerTask, long, long) @clock
    void schedule(TimerTask, Date, long) @clock
    void scheduleAtFixedRate(TimerTask, long, long) @clock
    void scheduleAtFixedRate(TimerTask, Date, long) @clock`,
  saved: { version: 1, fields: { [internal]: "TimerQueue" } },
});
