import { Wait } from "../../kernel/Activity.ts";
import { Kernel } from "../../kernel/Kernel.ts";
import type { KernelThread } from "../../kernel/KernelThread.ts";
import type { Value } from "../declarations/Declaration.ts";
import { IllegalMonitorStateException } from "../lang/errors.ts";
import { notNull } from "../lang/notNull.ts";
import { MonitorWait } from "../lang/waits.ts";
import { cpu } from "./cpu.ts";

// A monitor is no object of its own: each thread lists what it has entered, and threads switch only when one waits.

/** `Object.wait` lets go of its monitor, however often it was entered. */
function heldBy(thread: KernelThread): unknown[] {
  const top = thread.stack.at(-1);
  return top instanceof MonitorWait ? thread.locks.filter((lock) => lock !== top.object) : thread.locks;
}

const isHeldByAnother = ({ threads }: Kernel, self: KernelThread | undefined, object: Value) =>
  threads.some((thread) => thread !== self && thread.locks.length > 0 && heldBy(thread).includes(object));

export const holderOf = ({ threads }: Kernel, object: Value) =>
  threads.find((thread) => heldBy(thread).includes(object));

/**
 * The threads that may hold or want a monitor. Only by running can a thread become one, so a game's hundreds of sleeping
 * threads need not be looked at in every slice. A phone that is new or restored has no list yet.
 */
const lockUsers = new WeakMap<Kernel, KernelThread[]>();

/** A monitor that a thread is waiting to enter counts too, or a loop that keeps re-entering it would starve that thread. */
export function findContended(kernel: Kernel): Value[] {
  const { threads, runningThread } = kernel;
  const users = runningThread ? [runningThread] : [];
  const contended: Value[] = [];
  for (const thread of lockUsers.get(kernel) ?? threads) {
    if (thread === runningThread || !thread.isAlive) continue;
    const top = thread.stack.at(-1);
    if (top instanceof LockWait) contended.push(top.object);
    else if (thread.locks.length === 0) continue;
    contended.push(...heldBy(thread));
    users.push(thread);
  }
  lockUsers.set(kernel, users);
  return contended;
}

/** If this suspends, the thread holds the monitor once it goes on. */
export function enterMonitor(object: Value): void {
  notNull(object, "the object to synchronize on");
  const { contended, locks } = cpu;
  if (contended.length === 0 || !contended.includes(object) || locks.includes(object)) locks.push(object);
  else cpu.suspend(new LockWait(Kernel.current().runningThread, object));
}

export function exitMonitor(object: Value): void {
  const { locks } = cpu;
  if (locks.length > 0 && locks[locks.length - 1] === object) locks.pop();
  else locks.splice(locks.lastIndexOf(checkOwner(object)), 1);
}

export function checkOwner(object: Value): Value {
  if (!cpu.locks.includes(notNull(object, "the monitor"))) {
    throw new IllegalMonitorStateException("this thread is not synchronized on the object");
  }
  return object;
}

export class LockWait extends Wait {
  constructor(
    private readonly waiter: KernelThread | undefined,
    readonly object: Value,
  ) {
    super();
  }

  get reason(): string {
    return "synchronized";
  }

  readyAt(kernel: Kernel): number {
    return isHeldByAnother(kernel, this.waiter, this.object) ? Infinity : 0;
  }

  resume(): undefined {
    this.waiter?.locks.push(this.object);
  }
}

/** `Object.wait`, which ends only once the monitor can be taken back. */
export class ObjectWait extends MonitorWait {
  readyAt(kernel: Kernel): number {
    return isHeldByAnother(kernel, this.waiter, this.object) ? Infinity : super.readyAt(kernel);
  }
}
