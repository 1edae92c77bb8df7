import type { Phone } from "../../api/midp/Phone.ts";
import type { Suite } from "../../api/midp/Suite.ts";

/**
 * A value in a snapshot. Strings, booleans, null and ordinary numbers stand for themselves; `[n]` is the object with that
 * index; and the rest, which JSON lacks, are tagged.
 */
export type Slot = string | number | boolean | null | [index: number] | ["undefined"] | ["number" | "long", string];

/** What the objects of one class have in common. */
export interface Shape {
  /** A sort and a name, such as `java:game/Ball` or `phone:Painter`. */
  readonly type: string;
  /** A Java field is `owner.name:descriptor`. */
  readonly fields: readonly string[];
}

/** The index of its shape, a slot for each of the shape's fields, and then the elements of a collection. */
export type SavedObject = [shape: number, ...slots: Slot[]];

/** A whole phone at one moment, as a graph of objects. The first is the phone itself. */
export interface Snapshot {
  /** Virtual milliseconds since launch. */
  readonly time: number;
  readonly shapes: readonly Shape[];
  readonly objects: readonly SavedObject[];
  /** The contents of the typed arrays. They are never changed, so snapshots can share them. */
  readonly blobs: readonly Uint8Array[];
}

/** How a suite's phone is saved. Only a JAR has this, since a TypeScript generator cannot be copied. */
export interface Saving {
  /** Tells this JAR, and this MIDlet of it, from every other. */
  fingerprint(): string;
  capture(phone: Phone, time: number): Snapshot;
  restore(phone: Phone, snapshot: Snapshot): void;
}

export type SavableSuite = Suite & { readonly saving: Saving };

export const isSavable = (suite: Suite): suite is SavableSuite => "saving" in suite;
