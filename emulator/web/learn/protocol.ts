import type { Profile } from "../../handset/profile/Profile.ts";
import type { RunError } from "../../handset/RunLog.ts";
import type { FocusedField, Input } from "../../handset/session/Input.ts";
import type { Recording } from "../../handset/session/Recording.ts";
import type { MidletState, TraceEvent } from "../../kernel/TraceEvent.ts";
import type { Failure, Frame, Source } from "../phone/protocol.ts";
import type { TimelineView } from "./timeline/TimelineView.ts";
import type { Question } from "./worker/answers.ts";

/** What to run. */
export type Program = Source;

/** What a Worker would have to download, if it could. */
export interface Fonts {
  faces: Record<string, string | undefined>;
  cjkGlyphs?: Uint8Array;
}

export interface Launch {
  program: Program;
  device: Profile;
  strict: boolean;
  suiteKey: string;
  /** The text of the suite's own record stores, which are the only ones that it gets. */
  saves: string | undefined;
  recording?: Recording;
}

/** What can be done to a run. */
export type Command =
  | { type: "input"; input: Input }
  | { type: "play" | "pause" | "relaunch" | "finish" | "keep-saves" | "record" }
  | { type: "speed"; speed: number }
  | { type: "step"; by: "frame" | "event" }
  | { type: "seek"; time: number };

/** From the page to a Worker, which serves one run or one question. */
export type Request =
  | { type: "launch"; launch: Launch; speed: number; fonts: Fonts }
  | { type: "ask"; question: Question; fonts: Fonts }
  | Command;

export type Move = Extract<TraceEvent, { type: "state" | "refusal" }>;

export interface OutputLine {
  time: number;
  kind: "stdout" | "error" | "note";
  text: string;
}

export interface StoreView {
  name: string;
  count: number;
  /** The first records, each with its first bytes. */
  records: { id: number; size: number; bytes: number[] }[];
}

/** A run at one moment. */
export interface Status {
  time: number;
  /** The furthest time on record. */
  length: number;
  isPlaying: boolean;
  state: MidletState;
  inCall: boolean;
  /** The latest change of state, or refusal to make one. */
  move: Move | undefined;
  timeline: TimelineView;
  field: FocusedField | undefined;
  output: OutputLine[];
  errors: RunError[];
  stores: StoreView[];
  savesAreSetAside: boolean;
  /** At the end of an opened recording: whether the screen is the one that was recorded. */
  matchesRecording?: boolean;
}

export type Report =
  | { type: "frame"; frame: Frame }
  | { type: "status"; status: Status }
  | { type: "sounds"; events: TraceEvent[] }
  | { type: "hush" }
  | { type: "saved"; text: string }
  | { type: "sought" | "finished" }
  | { type: "recording"; recording: Recording }
  | { type: "answer"; answer: unknown }
  | Failure;
