import type { Task, Wait } from "./Activity.ts";
import { Kernel } from "./Kernel.ts";

/** The result of an API method that blocks in Java. Nothing happens until it is given to `yield*`. */
export class BlockingCall {
  constructor(
    readonly name: string,
    readonly wait: Wait,
  ) {
    const { runningThread: thread, trace } = Kernel.current();
    if (!thread) return;
    thread.rejectUnyieldedCall(trace);
    thread.unyieldedCall = name;
    thread.keptTask = undefined;
  }

  *[Symbol.iterator](): Task {
    const thread = Kernel.current().runningThread;
    if (thread) thread.unyieldedCall = undefined;
    yield this.wait;
  }
}
