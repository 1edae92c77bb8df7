import type { Profile } from "../../handset/profile/Profile.ts";
import type { TimedInput } from "../../handset/session/Input.ts";
import type { MidletState } from "../../kernel/TraceEvent.ts";
import type { Finding } from "../../lab/Finding.ts";
import type { Frame, Source } from "../phone/protocol.ts";

/** Both of the lab's Workers start from the same experiment, with the default seed and date, so their runs are equal. */
export interface Experiment {
  source: Source;
  profiles: readonly Profile[];
  strict: boolean;
  /** Whether the suite's tour presses the keys, and not the user. */
  tour: boolean;
}

export type PhoneState = MidletState | "not-targeted";

/** How far the shown phones have come, and the inputs that they have had since the last such message. */
export interface Progress {
  time: number;
  inputs: TimedInput[];
  states: PhoneState[];
  /** When the run ends: `Infinity` unless it is a tour. */
  end: number;
  /** Whether it is a tour whose keys were chosen with no look at the game. */
  isBlind: boolean;
}

/** A stretch of a run, to be shown again. `inputs` are all of them, from the launch on. */
export interface Excerpt {
  inputs: readonly TimedInput[];
  from: number;
  to: number;
}

export interface ScreensListener {
  frame(index: number, frame: Frame): void;
  progress(progress: Progress): void;
}

export type ShownFinding = Omit<Finding, "picture"> & { picture: Frame | undefined };

/** A cause's first moment, on a phone that does not have the fault. */
export interface Healthy {
  device: string;
  time: number;
  picture: Frame;
}

/** `ids` are all the findings that stand at `time`. Pictures are large, so each finding is `added` only once. */
export interface Checked {
  time: number;
  ids: number[];
  added: ShownFinding[];
  /** By the id of the cause, for those whose comparison has changed. */
  healthy: [cause: string, healthy: Healthy | undefined][];
  blindSpots: string[];
  /** At the end of a tour of a JAR: how much of its code ran, in a sentence. */
  reach: string | undefined;
}

export interface FindingsListener {
  checked(checked: Checked): void;
}
