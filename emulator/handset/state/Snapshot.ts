import type { Phone } from "../../api/midp/Phone.ts";
import type { Suite } from "../../api/midp/Suite.ts";

/**
 * A value in a snapshot. Strings, booleans, null and ordinary numbers stand for themselves; `[n]` is the object with that
 * index; and the rest, which JSON lacks, are tagged.
 */
export type Slot =
  (string | number | boolean | null) | [index: number] | ["undefined" | "absent"] | ["number" | "long", string];

/** What the objects of one class have in common. */
export interface Shape {
  /** A sort and a name, such as `java:game/Ball` or `form:Painter`. docs/formats.md lists the sorts. */
  readonly type: string;
  /** The fields that come from the JAR, each as `owner.name:descriptor`. Their slots come last. */
  readonly fields?: readonly string[];
}

export type SavedObject = [shape: number, ...slots: Slot[]];

/** The objects of a phone. The first is the phone itself. */
export interface Graph {
  /** The version of each form that is in use. One that is not listed is at version 1. */
  readonly versions: Readonly<Record<string, number>>;
  readonly shapes: readonly Shape[];
  readonly objects: readonly SavedObject[];
  /** By the id of each service that the phone has used. */
  readonly services: Readonly<Record<string, Slot>>;
  readonly identityHashes: readonly (readonly [object: number, hash: number])[];
  readonly keptStrings: readonly (readonly [object: number, ...strings: number[]])[];
}

/** A whole phone at one moment. */
export interface Snapshot extends Graph {
  /** Virtual milliseconds since launch. */
  readonly time: number;
  /** The contents of the typed arrays. They are never changed, so snapshots can share them. */
  readonly blobs: readonly Uint8Array[];
  /** The phone that it was paired with. */
  readonly with?: Snapshot;
}

/** How a suite's phone is saved. Only a JAR has this, since a TypeScript generator cannot be copied. */
export interface Saving {
  /** Tells this JAR, and this MIDlet of it, from every other. */
  fingerprint(): string;
  /** The packs that the JAR names and Candybar provides, each by the name that profiles know it by. */
  packs(): string[];
  /** The nearest ancestor of a class that is not the JAR's own. */
  platformAncestorOf(className: string): string;
  capture(phone: Phone, time: number): Snapshot;
  restore(phone: Phone, snapshot: Snapshot): void;
}

export type SavableSuite = Suite & { readonly saving: Saving };

export const isSavable = (suite: Suite): suite is SavableSuite => "saving" in suite;

interface Running {
  readonly phone: Phone;
  readonly time: number;
  readonly other?: Running;
}

/** A handset, with the one that it is paired with, if both run JARs. */
export function snapshotOf({ phone, time, other }: Running): Snapshot | undefined {
  const second = other && snapshotOf({ phone: other.phone, time: other.time });
  if (!isSavable(phone.suite) || (other && !second)) return undefined;
  return { ...phone.suite.saving.capture(phone, time), ...(second && { with: second }) };
}
