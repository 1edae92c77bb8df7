import * as v from "valibot";
import { flag, list, number, text } from "../../sandbox/fields.ts";

const step = v.object({
  kind: v.picklist(["input", "lifecycle", "state", "callback", "request", "wait", "thread", "error"]),
  label: text,
  /** How long it waited, how often it was called, or how many requests it served. */
  detail: text,
  /** Its Java file and line, where the class has them. */
  place: v.optional(text),
});
export type Step = v.InferOutput<typeof step>;
export type StepKind = Step["kind"];

const loop = v.object({
  steps: list(step),
  count: number,
  /** Its lane already showed this loop, so it need not be spelled out again. */
  isContinued: flag,
});
/** Steps that one thread took in this order, `count` times. */
export type Loop = v.InferOutput<typeof loop>;

const row = v.object({
  id: number,
  kind: v.picklist(["moment", "stretch"]),
  time: number,
  /** By lane. A moment's cells happened from left to right; a stretch's, side by side. */
  cells: list(list(loop)),
});
/** A moment is something rare, such as a key or a lifecycle call. A stretch is all that went on between two moments. */
export type Row = v.InferOutput<typeof row>;

export const timelineView = v.object({
  now: number,
  /** The system, the event thread, and then the MIDlet's threads. */
  lanes: list(v.object({ name: text, hasEnded: flag })),
  /** Oldest first. */
  rows: list(row),
  /** Whether earlier rows were dropped. */
  isCut: flag,
});
export type TimelineView = v.InferOutput<typeof timelineView>;
