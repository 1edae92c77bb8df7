import { Wait } from "../../kernel/Activity.ts";
import type { Kernel } from "../../kernel/Kernel.ts";
import type { KernelThread } from "../../kernel/KernelThread.ts";
import { InterruptedException } from "./exceptions.ts";

export class Yield extends Wait {
  get reason(): string {
    return "yield";
  }

  readyAt(): number {
    return 0;
  }
}

/** A wait that `Thread.interrupt` cuts short. */
export abstract class InterruptibleWait extends Wait {
  protected readonly waiter: KernelThread | undefined;

  constructor(kernel: Kernel) {
    super();
    this.waiter = kernel.runningThread;
  }

  protected abstract endsAt(): number;

  readyAt(_kernel: Kernel): number {
    return this.waiter?.interrupted ? 0 : this.endsAt();
  }

  resume(): undefined {
    if (!this.waiter?.interrupted) return;
    this.waiter.interrupted = false;
    throw new InterruptedException();
  }
}

export class Sleep extends InterruptibleWait {
  private readonly until: number;

  constructor(kernel: Kernel, duration: number) {
    super(kernel);
    this.until = kernel.clock.now + duration;
  }

  get reason(): string {
    return "sleep";
  }

  protected endsAt(): number {
    return this.until;
  }
}

export class Join extends InterruptibleWait {
  constructor(
    kernel: Kernel,
    private readonly awaited: KernelThread | undefined,
  ) {
    super(kernel);
  }

  get reason(): string {
    return "join";
  }

  protected endsAt(): number {
    return this.awaited?.isAlive ? Infinity : 0;
  }
}

export class MonitorWait extends InterruptibleWait {
  readonly since: number;
  private until: number;

  constructor(
    kernel: Kernel,
    readonly object: unknown,
    timeout: number,
  ) {
    super(kernel);
    this.since = kernel.clock.now;
    this.until = this.since + (timeout || Infinity);
  }

  get reason(): string {
    return "wait";
  }

  wake(): void {
    this.until = 0;
  }

  /** Whether a notification would be of any use to it. */
  isWaiting(now: number): boolean {
    return this.until > now && !this.waiter?.interrupted;
  }

  protected endsAt(): number {
    return this.until;
  }
}
