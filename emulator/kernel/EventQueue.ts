import { Activity, type Failure, Wait } from "./Activity.ts";
import { saveAs } from "./forms.ts";
import type { Kernel } from "./Kernel.ts";

/** The endless activity of a thread that runs what is posted to it, one at a time and in order. */
export class EventQueue extends Wait {
  protected readonly events: Activity[] = [];

  get reason(): string {
    return "events";
  }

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

export interface Router<Args extends unknown[]> {
  route(...args: Args): Activity | undefined;
  /** Whether these, from a saved state, are arguments for `route`. */
  takes(args: readonly unknown[]): boolean;
}

/** An event whose receiver is chosen when its turn comes, not when it is posted, since things may change in between. */
export class RoutedEvent<Args extends unknown[]> extends Activity {
  readonly args: Args;
  private isRouted = false;

  constructor(
    readonly router: Router<Args>,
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

saveAs("EventQueue", EventQueue, { version: 1, isAbstract: true, fields: { events: "List<Activity>" } });

saveAs("RoutedEvent", RoutedEvent, {
  version: 1,
  fields: { router: "any", args: "List<any>", isRouted: "boolean" },
  check: ({ router, args }) => router.takes(args),
});
