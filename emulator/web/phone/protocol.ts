import type { Profile } from "../../handset/profile/Profile.ts";
import type { FocusedField } from "../../handset/session/Input.ts";
import type { TraceEvent } from "../../kernel/TraceEvent.ts";
import type { Catalog } from "../../suite/Catalog.ts";
import type { SuiteSource } from "../../suite/typescript/linkSuite.ts";
import type { StatesListener } from "../states/protocol.ts";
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

/** The whole LCD, with four bytes to a pixel as in `ImageData`. */
export interface Frame {
  width: number;
  height: number;
  rgba: ArrayBuffer;
}

/** A phone whose MIDlet has ended, and what would start one again. That may be nothing. */
export interface Waiting {
  /** When it rings, in real milliseconds since 1970. */
  alarm?: number;
  /** The connections at which a message would. */
  boxes: string[];
}

export type ProgressPart = "records" | "place";

/** What a phone tells whoever shows it. */
export interface PhoneListener extends StatesListener {
  frame(frame: Frame): void;
  trace(events: TraceEvent[]): void;
  field(field: FocusedField | undefined): void;
  /** Nothing from an earlier program follows this, and what that saved is stored. */
  launched(): void;
  /** Time has stopped or jumped, and whatever sounded is over. */
  hushed(): void;
  /** A fast-forward is over, and the phone keeps real time from `time` on. */
  slowed(time: number): void;
  /** A loaded state has brought its own handset. */
  switched(profile: Profile, strict: boolean): void;
  chosen(id: string): void;
  /** The MIDlet has ended and the run has not, or with `undefined` a MIDlet runs again. */
  waiting(waiting: Waiting | undefined): void;
  destroyed(): void;
  replayed(): void;
  /** Whether that part of the player's progress is being kept has changed. */
  saving(part: ProgressPart, problem: SavingProblem | undefined): void;
}
