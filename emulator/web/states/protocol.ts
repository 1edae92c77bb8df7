import type { Slot } from "./SlotStore.ts";

/** A question from the page, which a `StateAnswer` with the same ticket settles. An imported state has no `slot`. */
export type StateQuestion = { type: "save" } | { type: "load"; file: Uint8Array; origin: string; slot?: Slot };

/** From the page to a running JAR. */
export type StateRequest =
  | (StateQuestion & { ticket: number })
  | { type: "rewind" | "freeze" | "play" }
  | { type: "keep-saves" }
  | { type: "start-afresh" };

/** A saved state, and what it takes to show it in a slot. */
export interface Capture extends Pick<Slot, "handset" | "thumbnail"> {
  file: Uint8Array;
}

export type StateAnswer = { type: "answer"; ticket: number; capture?: Capture; refusal?: string };

export interface Started {
  type: "started";
  fingerprint: string;
  savesKey: string;
  /** Where the player left off. */
  offer?: Slot;
}

export type StateReport = StateAnswer | Started | { type: "placed" } | { type: "branched"; isBranched: boolean };
