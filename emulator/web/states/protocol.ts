import type { Slot } from "./SlotStore.ts";

export type Motion = "play" | "rewind" | "freeze";

/** A saved state, and what it takes to show it in a slot. */
export interface Capture extends Pick<Slot, "handset" | "thumbnail"> {
  file: Uint8Array;
}

/** What can be done to a running JAR. */
export interface StateControls {
  save(): Capture;
  /** An imported state has no `slot`. */
  load(file: Uint8Array, origin: string, slot?: Slot): Promise<void>;
  move(motion: Motion): void;
  /** Makes the records of a branch the real ones. */
  keepSaves(): void;
  /** Gives up the place on offer. */
  startAfresh(): void;
}

export interface Started {
  fingerprint: string;
  savesKey: string;
  /** The optional APIs that the JAR names. */
  packs: string[];
  /** Where the player left off. */
  offer?: Slot;
}

/** What a running JAR tells the page. */
export interface StatesListener {
  jarStarted(started: Started): void;
  /** The player's place has been stored. */
  placed(): void;
  branched(isBranched: boolean): void;
}
