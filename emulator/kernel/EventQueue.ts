import { Activity, type Failure, Wait } from "./Activity.ts";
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

/** An event whose receiver is chosen when its turn comes, not when it is posted, since things may change in between. */
export class RoutedEvent<Args extends unknown[]> extends Activity {
  private readonly args: Args;
  private isRouted = false;

  constructor(
    private readonly router: { route(...args: Args): Activity | undefined },
    ...args: Args
  ) {
    super();
    this.args = args;
  }

  resume(): Activity | undefined {
    if (this.isRouted) return undefined;
    this.isRouted = true;
    return this.router.route(...this.args);
  }
}
