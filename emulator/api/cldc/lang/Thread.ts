import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException, IllegalThreadStateException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { Join, Sleep, Yield } from "../../../jvm/lang/waits.ts";
import type { Outcome } from "../../../kernel/Activity.ts";
import { BlockingCall } from "../../../kernel/BlockingCall.ts";
import { MethodCall } from "../../../kernel/Callback.ts";
import { internal } from "../../../kernel/internal.ts";
import type { KernelThread } from "../../../kernel/KernelThread.ts";
import { requireMethod } from "../../../kernel/requireMethod.ts";
import { asInt, asLong } from "../arguments.ts";
import { requireConstructor } from "../levels.ts";
import { Platform } from "../Platform.ts";
import type { Runnable } from "./Runnable.ts";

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
    requireConstructor(new.target, targetOrName ?? (name === undefined ? undefined : null), name);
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
    return this[internal].name;
  }

  toString(): string {
    return `Thread[${this[internal].name},${this[internal].priority}]`;
  }
}

declare({
  host: Thread,
  java: `class java.lang.Thread implements Runnable
    new()
    new(Runnable)
    new(Runnable, String) @api(CLDC 1.1)
    static Thread currentThread()
    static int activeCount()
    static void sleep(long) throws InterruptedException @blocks
    static void yield() @blocks
    void start()
    void interrupt() @api(CLDC 1.1)
    final boolean isAlive()
    final void setPriority(int)
    final int getPriority()
    final String getName() @api(CLDC 1.1) @kept
    String toString()
    final void join() throws InterruptedException @blocks
    void run() @callback`,
  natives: {
    "new(String) @api(CLDC 1.1)": (Class, name) => new Class(notNull(name, "name")),
    // A suite can only get hold of its own threads, and may change them all.
    "final void checkAccess()": () => undefined,
  },
  saved: {
    version: 1,
    fields: {
      [internal]: { target: "Runnable|null", name: "string", priority: "1..10", kernelThread: "KernelThread?" },
    },
  },
});
