import { JavaError, NoClassDefFoundError, OutOfMemoryError } from "../../jvm/lang/exceptions.ts";
import type { Activity } from "../../kernel/Activity.ts";
import { saveAs } from "../../kernel/forms.ts";
import { Kernel, type WorkCosts } from "../../kernel/Kernel.ts";
import type { KernelThread } from "../../kernel/KernelThread.ts";
import type { Trace } from "../../kernel/Trace.ts";
import type { LimitCode } from "../../kernel/TraceEvent.ts";

/** Some games give every bullet a thread, and have hundreds at once. */
const MAX_THREADS = 1024;

/** Well within the dates that JavaScript can write. */
const FURTHEST_DATE = 8e15;

export interface PlatformOptions {
  readonly trace: Trace;
  readonly costs: WorkCosts;
  /** Decides what `new Random()` gives. */
  readonly seed: number;
  /** The date at launch, in milliseconds since 1970. */
  readonly epoch: number;
  /** Minutes by which local time is ahead of UTC. */
  readonly utcOffset: number;
  readonly properties: Readonly<Record<string, string>>;
  /** What the phone has beyond CLDC 1.0 and MIDP 1.0. */
  readonly apis: ReadonlySet<string>;
  /** Whether the phone's limits bite, or are only reported. */
  readonly strict: boolean;
}

/** The part of a running phone that CLDC's classes see. */
export abstract class Platform extends Kernel {
  readonly seed: number;
  /** The porting lab sets the date back, to tell a clock on the screen from play. */
  epoch: number;
  readonly utcOffset: number;
  readonly properties: Readonly<Record<string, string>>;
  readonly apis: ReadonlySet<string>;
  readonly strict: boolean;
  /** How many `Random`s and `Thread`s took a default seed or name. */
  readonly counters = { randoms: 0, threads: 0 };
  private readonly reported = new Set<string>();

  constructor(options: PlatformOptions) {
    super(options.trace, options.costs);
    this.seed = options.seed;
    this.epoch = options.epoch;
    this.utcOffset = options.utcOffset;
    this.properties = options.properties;
    this.apis = options.apis;
    this.strict = options.strict;
  }

  /** The date now, in milliseconds since 1970. */
  get date(): number {
    return this.epoch + this.clock.now;
  }

  /** Comes before the library makes an array whose size the MIDlet decides. */
  abstract allocating(bytes: number): void;

  /** Starts a thread of the MIDlet's. */
  startThread(name: string, activity: Activity): KernelThread {
    if (this.threads.length >= MAX_THREADS) throw new OutOfMemoryError(`more than ${MAX_THREADS} threads`);
    return this.spawn(name, "midlet", activity);
  }

  /** True only the first time that `topic` comes up in a run, so that a fault in every frame is reported once. */
  isFirst(topic: string): boolean {
    return !this.reported.has(topic) && Boolean(this.reported.add(topic));
  }

  /** Called when a TypeScript MIDlet passes something other than a whole number to an int parameter. */
  reportFraction(member: string, value: unknown): void {
    if (this.isFirst(`fraction ${member}`)) this.trace.record({ type: "fraction", member, value: String(value) });
    // Anything else, such as undefined, is a slip of another kind.
    if (typeof value === "number") this.checkFloatingPoint(`${member} was given a fraction`);
  }

  /** Reports that the MIDlet went beyond the phone. True means that the caller must fail as the real one would. */
  exceedLimit(code: LimitCode, message: string, topic: string = code, api?: string): boolean {
    if (this.isFirst(`limit ${topic}`)) this.trace.record({ type: "limit", code, message, ...(api && { api }) });
    return this.strict;
  }

  checkFloatingPoint(use: string): void {
    if (this.apis.has("CLDC 1.1")) return;
    const message = `${use}, and CLDC 1.0 has no floating point.`;
    if (this.exceedLimit("floating-point", message, use)) throw new JavaError(message);
  }

  reportMissingApi(api: string, member: string): void {
    const message = `${member} needs ${api}, which this phone lacks.`;
    if (this.exceedLimit("missing-api", message, message, api)) throw new NoClassDefFoundError(message);
  }
}

saveAs("Platform", Platform, {
  version: 1,
  isAbstract: true,
  fields: {
    seed: "whole",
    epoch: "whole",
    utcOffset: "int",
    strict: "boolean",
    counters: { randoms: "count", threads: "count" },
    reported: "Set<string>",
  },
  check: ({ date }) => Math.abs(date) < FURTHEST_DATE,
});
