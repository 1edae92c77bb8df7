import type { Frame } from "../phone/protocol.ts";

/** A question from the page, which a `StateAnswer` with the same ticket settles. */
export type StateQuestion = { type: "save" } | { type: "load"; file: Uint8Array; origin: string };

/** From the page to a running JAR. */
export type StateRequest =
  (StateQuestion & { ticket: number }) | { type: "rewind" | "freeze" | "play" } | { type: "keep-saves" };

/** A saved state, and what it takes to show it in a slot. */
export interface Capture {
  file: Uint8Array;
  handset: string;
  frame: Frame;
}

export type StateAnswer = { type: "answer"; ticket: number; capture?: Capture; refusal?: string };

export type StateReport =
  | StateAnswer
  | { type: "started"; fingerprint: string }
  | { type: "left-off"; capture: Capture }
  /** The game has ended by itself. */
  | { type: "finished" }
  | { type: "branched"; isBranched: boolean };
