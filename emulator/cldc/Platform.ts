import { Kernel } from "../kernel/Kernel.ts";
import type { Trace } from "../kernel/Trace.ts";

export interface PlatformOptions {
  readonly trace: Trace;
  /** Decides what `new Random()` gives. */
  readonly seed: number;
  /** The date at launch, in milliseconds since 1970. */
  readonly epoch: number;
  /** Minutes by which local time is ahead of UTC. */
  readonly utcOffset: number;
  readonly properties: Readonly<Record<string, string>>;
}

/** The part of a running phone that CLDC's classes see. */
export class Platform extends Kernel {
  readonly seed: number;
  readonly epoch: number;
  readonly utcOffset: number;
  readonly properties: Readonly<Record<string, string>>;
  /** How many `Random`s and `Thread`s took a default seed or name. */
  readonly counters = { randoms: 0, threads: 0 };
  private readonly reported = new Set<string>();

  constructor(options: PlatformOptions) {
    super(options.trace);
    this.seed = options.seed;
    this.epoch = options.epoch;
    this.utcOffset = options.utcOffset;
    this.properties = options.properties;
  }

  /** The date now, in milliseconds since 1970. */
  get date(): number {
    return this.epoch + this.clock.now;
  }

  /** True only the first time that `topic` comes up in a run, so that a fault in every frame is reported once. */
  isFirst(topic: string): boolean {
    return !this.reported.has(topic) && Boolean(this.reported.add(topic));
  }

  /** Called when a TypeScript MIDlet passes something other than a whole number to an int parameter. */
  reportFraction(member: string, value: unknown): void {
    if (this.isFirst(`fraction ${member}`)) this.trace.record({ type: "fraction", member, value: String(value) });
  }
}
