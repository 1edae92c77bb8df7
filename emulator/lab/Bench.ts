import type { Profile } from "../handset/profile/Profile.ts";
import type { TimedInput } from "../handset/session/Input.ts";
import type { Source } from "../kernel/Source.ts";
import type { TraceDetail } from "../kernel/Trace.ts";
import type { TraceEvent } from "../kernel/TraceEvent.ts";
import type { Surface } from "../raster/Surface.ts";
import type { FindingCode, Severity } from "./Finding.ts";
import type { Run } from "./Run.ts";

/** A finding as a check makes it. A later one of the same code and topic, on the same phone, rewords it. */
export interface Verdict {
  readonly code: FindingCode;
  readonly topic?: string;
  /** What tells its cause from others of the same code in the same method. */
  readonly detail?: string;
  readonly message: string;
  readonly time: number;
  readonly severity?: Severity;
  readonly source?: Source;
  readonly uses?: readonly Source[];
  readonly isVague?: boolean;
  /** Makes the picture, where the screen at `time` would not show the fault. */
  readonly picture?: () => Surface;
}

/** What the lab offers its checks. Nothing here tells one MIDlet from another. */
export interface Bench {
  readonly time: number;
  readonly runs: readonly Run[];
  readonly inputs: readonly TimedInput[];
  /** Whether the MIDlet had ended there by `time`, which leaves nothing to study. */
  hadEnded(run: Run, time: number): boolean;
  /** `run.view` as it was at a multiple of `SAMPLE_MS`. */
  viewAt(run: Run, time: number): string;
  /** Runs the suite again, with other inputs. The study must begin by advancing the run. */
  replay<Result>(
    profile: Profile,
    inputs: readonly TimedInput[],
    study: (run: Run) => Result,
    detail?: TraceDetail,
  ): Result;
  report(run: Run, verdict: Verdict): void;
  withdraw(run: Run, code: FindingCode, topic?: string): void;
}

export interface Check {
  /** Hears each event of each phone. */
  read?(run: Run, event: TraceEvent): void;
  /** Gives the verdicts that are ripe, which at the end of a run is all of them. */
  review(isFinal: boolean): void;
}

/** For what is too costly to look at in every review. */
export const isWholeSecond = ({ time }: Bench) => time % 1000 === 0;
