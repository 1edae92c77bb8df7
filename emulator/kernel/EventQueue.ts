import { type Activity, type Failure, Wait } from "./Activity.ts";
import type { Kernel } from "./Kernel.ts";

/** The endless activity of a thread that runs what is posted to it, one at a time and in order. */
export class EventQueue extends Wait {
  readonly reason: string = "events";
  protected readonly events: Activity[] = [];

  post(event: Activity): void {
    this.events.push(event);
  }

  readyAt(_kernel: Kernel): number {
    return this.events.length > 0 ? 0 : Infinity;
  }

  resume(_kernel: Kernel, failure?: Failure): Activity {
    if (failure) throw failure.error;
    return this.events.shift() ?? this;
  }
}
