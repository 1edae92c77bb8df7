export type StepKind = "input" | "lifecycle" | "state" | "callback" | "request" | "wait" | "thread" | "error";

export interface Step {
  readonly kind: StepKind;
  readonly label: string;
  /** How long it waited, how often it was called, or how many requests it served. */
  readonly detail: string;
}

/** Steps that one thread took in this order, `count` times. */
export interface Loop {
  readonly steps: readonly Step[];
  readonly count: number;
  /** Its lane already showed this loop, so it need not be spelled out again. */
  readonly isContinued: boolean;
}

/** A moment is something rare, such as a key or a lifecycle call. A stretch is all that went on between two moments. */
export interface Row {
  readonly id: number;
  readonly kind: "moment" | "stretch";
  readonly time: number;
  /** By lane. A moment's cells happened from left to right; a stretch's, side by side. */
  readonly cells: readonly (readonly Loop[])[];
}

export interface TimelineView {
  readonly now: number;
  /** The system, the event thread, and then the MIDlet's threads. */
  readonly lanes: readonly { readonly name: string; readonly hasEnded: boolean }[];
  /** Oldest first. */
  readonly rows: readonly Row[];
  /** Whether earlier rows were dropped. */
  readonly isCut: boolean;
}
