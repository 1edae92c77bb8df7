import type { Profile } from "../../handset/profile/Profile.ts";
import type { FocusedField, Input } from "../../handset/session/Input.ts";
import type { TraceEvent } from "../../kernel/TraceEvent.ts";
import type { Catalog } from "../../suite/Catalog.ts";
import type { SuiteSource } from "../../suite/typescript/linkSuite.ts";
import type { StateReport, StateRequest } from "../states/protocol.ts";
import type { JarFiles } from "../storage/JarStore.ts";
import type { SavingProblem } from "../storage/SuiteSaves.ts";

export interface JarSource extends JarFiles {
  /** Which of its MIDlets to run, from 0. */
  readonly midlet: number;
  /** The suite's name and vendor, so that the page can find its saves without opening it. */
  readonly attributes: SuiteSource["attributes"];
  /** Where those are stored, if not under its vendor and name. */
  readonly savesKey?: string;
}

/** A suite on its way to a Worker. */
export type Source = SuiteSource | JarSource;

/** The arguments of a `candybar run`. Without `ms`, it lasts as long as that would. */
export interface Replay {
  keys: string;
  ms?: number;
  seed?: number;
}

export type Program =
  | { type: "menu"; suites: Catalog["suites"]; selectedId?: string }
  | { type: "suite"; source: Source; strict: boolean; replay?: Replay };

/** From the page to a phone's Worker. */
export type Request =
  | { type: "launch"; profile: Profile; program: Program }
  | { type: "input"; input: Input }
  /** Ends whatever runs, and starts nothing. */
  | { type: "end" }
  | { type: "fast-forward"; isOn: boolean }
  /** Downloads the VM ahead of need. */
  | { type: "expect-jar" }
  | { type: "states"; request: StateRequest };

/** The whole LCD, with four bytes to a pixel as in `ImageData`. */
export interface Frame {
  width: number;
  height: number;
  rgba: ArrayBuffer;
}

/** What a phone tells whoever shows it. */
export type Report =
  | { type: "frame"; frame: Frame }
  | { type: "trace"; events: TraceEvent[] }
  | { type: "field"; field: FocusedField | undefined }
  /** Nothing from an earlier program follows this, and what that saved is stored. */
  | { type: "launched" }
  /** The same, in answer to `end`. */
  | { type: "ended" }
  /** Time has stopped or jumped, and whatever sounded is over. */
  | { type: "hushed" }
  /** A fast-forward is over, and the phone keeps real time from `time` on. */
  | { type: "slowed"; time: number }
  /** A loaded state has brought its own handset. */
  | { type: "switched"; profile: Profile; strict: boolean }
  | { type: "states"; report: StateReport }
  | { type: "chosen"; id: string }
  | { type: "destroyed" }
  | { type: "replayed" }
  /** Whether that part of the player's progress is being kept has changed. */
  | { type: "saving"; part: "records" | "place"; problem: SavingProblem | undefined }
  | Failure;

export type Failure = { type: "failed"; message: string };

/** The watchdog's question to any Worker, and the answer. */
export type Ping = { type: "ping" };
export type Alive = { type: "alive" };
