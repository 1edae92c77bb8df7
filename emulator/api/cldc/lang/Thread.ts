import type { Outcome } from "../../../kernel/Activity.ts";
import { BlockingCall } from "../../../kernel/BlockingCall.ts";
import { MethodCall } from "../../../kernel/Callback.ts";
import type { KernelThread } from "../../../kernel/KernelThread.ts";
import { requireMethod } from "../../../kernel/requireMethod.ts";
import { asInt, asLong, notNull } from "../arguments.ts";
import { internal } from "../internal.ts";
import { Platform } from "../Platform.ts";
import { requireApi } from "../requireApi.ts";
import { IllegalArgumentException, IllegalThreadStateException } from "./exceptions.ts";
import type { Runnable } from "./Runnable.ts";
import { Join, Sleep, Yield } from "./waits.ts";

interface ThreadState {
  readonly target: Runnable | null;
  name: string;
  priority: number;
  kernelThread: KernelThread | undefined;
}

export class Thread implements Runnable {
  static readonly MIN_PRIORITY = 1;
  static readonly NORM_PRIORITY = 5;
  static readonly MAX_PRIORITY = 10;

  /** @internal */
  readonly [internal]: ThreadState;

  constructor(name?: string);
  constructor(target: Runnable | null, name?: string);
  constructor(targetOrName: Runnable | string | null = null, name?: string) {
    const named = typeof targetOrName === "string" ? targetOrName : name;
    if (named !== undefined) requireApi("CLDC 1.1", "A Thread with a name");
    const maker = Platform.current().runningThread?.owner;
    this[internal] = {
      target: typeof targetOrName === "string" ? null : targetOrName,
      name: named === undefined ? `Thread-${Platform.current().counters.threads++}` : notNull(named, "name"),
      priority: maker instanceof Thread ? maker[internal].priority : Thread.NORM_PRIORITY,
      kernelThread: undefined,
    };
  }

  static currentThread(): Thread {
    const running = notNull(Platform.current().runningThread, "the current thread");
    if (running.owner instanceof Thread) return running.owner;
    const thread = new Thread();
    thread[internal].name = running.name;
    thread[internal].kernelThread = running;
    running.owner = thread;
    return thread;
  }

  static activeCount(): number {
    return Platform.current().threads.filter((thread) => thread.lane !== "system").length;
  }

  static sleep(millis: number | bigint): BlockingCall {
    const duration = asLong(millis, "Thread.sleep");
    if (duration < 0) throw new IllegalArgumentException("timeout value is negative");
    return new BlockingCall("Thread.sleep", new Sleep(Platform.current(), duration));
  }

  static yield(): BlockingCall {
    return new BlockingCall("Thread.yield", new Yield());
  }

  start(): void {
    const state = this[internal];
    if (state.kernelThread) throw new IllegalThreadStateException(`${state.name} was already started`);
    state.kernelThread = Platform.current().startThread(state.name, new MethodCall(this as Runnable, "run"));
    state.kernelThread.owner = this;
  }

  run(): Outcome {
    const { target } = this[internal];
    return target ? requireMethod(target, "run").run() : undefined;
  }

  interrupt(): void {
    requireApi("CLDC 1.1", "Thread.interrupt");
    const { kernelThread } = this[internal];
    if (kernelThread) kernelThread.interrupted = true;
  }

  isAlive(): boolean {
    return this[internal].kernelThread?.isAlive ?? false;
  }

  join(): BlockingCall {
    return new BlockingCall("join", new Join(Platform.current(), this[internal].kernelThread));
  }

  /** Kept, but threads take equal turns whatever their priority. */
  setPriority(newPriority: number): void {
    const priority = asInt(newPriority, "Thread.setPriority");
    if (priority < Thread.MIN_PRIORITY || priority > Thread.MAX_PRIORITY) {
      throw new IllegalArgumentException(`priority ${priority} is not between 1 and 10`);
    }
    this[internal].priority = priority;
  }

  getPriority(): number {
    return this[internal].priority;
  }

  getName(): string {
    requireApi("CLDC 1.1", "Thread.getName");
    return this[internal].name;
  }

  toString(): string {
    return `Thread[${this[internal].name},${this[internal].priority}]`;
  }
}
