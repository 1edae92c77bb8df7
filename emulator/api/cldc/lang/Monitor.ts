import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { MonitorWait } from "../../../jvm/lang/waits.ts";
import { BlockingCall } from "../../../kernel/BlockingCall.ts";
import { asLong } from "../arguments.ts";
import { Platform } from "../Platform.ts";

/**
 * Java's `Object.wait` and `notify`, for any object. TypeScript threads switch only at a `yield*`, so they need no
 * `synchronized` around these.
 */
export class Monitor {
  /** Blocks until notified, or for `timeout` milliseconds if that is not 0. */
  static wait(object: unknown, timeout: number | bigint = 0): BlockingCall {
    const duration = asLong(timeout, "Monitor.wait");
    if (duration < 0) throw new IllegalArgumentException("timeout value is negative");
    return new BlockingCall(
      "Monitor.wait",
      new MonitorWait(Platform.current(), notNull(object, "the object"), duration),
    );
  }

  /** Wakes the thread that has waited longest. */
  static notify(object: unknown): void {
    waitersOn(object).at(0)?.wake();
  }

  static notifyAll(object: unknown): void {
    for (const waiter of waitersOn(object)) waiter.wake();
  }
}

function waitersOn(object: unknown): MonitorWait[] {
  const { threads, clock } = Platform.current();
  return threads
    .map((thread) => thread.stack.at(-1))
    .filter((wait) => wait instanceof MonitorWait)
    .filter((wait) => wait.object === object && wait.isWaiting(clock.now))
    .sort((a, b) => a.since - b.since);
}
