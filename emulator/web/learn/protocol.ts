import type { Profile } from "../../handset/profile/Profile.ts";
import type { Input } from "../../handset/session/Input.ts";
import type { Recording } from "../../handset/session/Recording.ts";
import type { Breakpoint, Step } from "../../learn/debugger/Debugger.ts";
import type { Source } from "../phone/protocol.ts";
import type { Answer, Calls } from "./sandbox/messages.ts";

/** What to run. */
export type Program = Source;

/** What a Worker would have to download, if it could. */
export interface Fonts {
  faces: Record<string, string | undefined>;
  cjkGlyphs?: Uint8Array;
}

export interface Launch {
  device: Profile;
  strict: boolean;
  suiteKey: string;
  /** The text of the suite's own record stores, which are the only ones that it gets. */
  saves: string | undefined;
  recording?: Recording;
  /** With these, even none, a JAR runs under the debugger. */
  breakpoints?: readonly Breakpoint[];
}

export type DebugMove = Step | "back" | "break";

/** What the page calls in a sandboxed Worker, which serves one run, one check or one film. */
export interface SandboxService {
  /** Comes first. */
  open(program: Program, fonts: Fonts): void;
  check(lesson: string, profiles: readonly Profile[]): Answer<"check">;
  /** A GIF of the last `ms` of a recording. */
  film(recording: Recording, ms: number): Answer<"film">;
  /** Starts the run that the rest are about. */
  launch(launch: Launch, speed: number): void;

  send(input: Input): void;
  play(): void;
  pause(): void;
  setSpeed(speed: number): void;
  step(by: "frame" | "event"): void;
  seek(time: number): void;
  /** Ends the MIDlet as the red key would. */
  finish(): void;
  relaunch(): void;
  keepSaves(): void;
  record(): Answer<"record">;

  setBreakpoints(breakpoints: readonly Breakpoint[]): void;
  debug(move: DebugMove): void;
  /** What a call of the present stop holds. */
  variables(handle: number, opened: readonly string[]): Answer<"variables">;
}

/** What a run tells the page. */
export type RunListener = Omit<Calls, "alive">;
