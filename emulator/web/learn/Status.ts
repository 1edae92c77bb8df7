import * as v from "valibot";
import { event, flag, list, number, text } from "../sandbox/fields.ts";
import { timelineView } from "./timeline/TimelineView.ts";

const STATES = ["paused", "active", "destroyed"] as const;
const move = v.variant("type", [
  event("state", {
    from: v.picklist([...STATES, "new"]),
    to: v.picklist(STATES),
    via: text,
    by: v.picklist(["phone", "midlet"]),
  }),
  event("refusal", { callback: text, message: text }),
]);
export type Move = v.InferOutput<typeof move>;

const outputLine = v.object({ time: number, kind: v.picklist(["stdout", "error", "note"]), text });
export type OutputLine = v.InferOutput<typeof outputLine>;

const storeView = v.object({
  name: text,
  count: number,
  /** The first records, each with its first bytes. */
  records: list(v.object({ id: number, size: number, bytes: list(number) })),
});
export type StoreView = v.InferOutput<typeof storeView>;

const source = v.object({ class: text, method: text, file: v.optional(text), line: v.optional(number) });
const halt = v.object({
  /** Differs from that of the stop before. */
  id: number,
  threads: list(v.object({ id: number, name: text, state: text, stack: list(v.object({ source, handle: number })) })),
});
export type HaltView = v.InferOutput<typeof halt>;

export const status = v.object({
  time: number,
  /** The furthest time on record. */
  length: number,
  isPlaying: flag,
  state: v.picklist(STATES),
  inCall: flag,
  /** Whether an alarm or a message could start the MIDlet again. */
  isOnStandby: flag,
  /** What started this MIDlet, if the user did not: "alarm", or a connection. */
  pushedBy: v.optional(text),
  /** The latest change of state, or refusal to make one. */
  move: v.undefinedable(move),
  timeline: timelineView,
  field: v.undefinedable(v.object({ text, isEditable: flag })),
  output: list(outputLine),
  errors: list(v.object({ message: text, callback: text, stack: text, time: number, count: number })),
  stores: list(storeView),
  savesAreSetAside: flag,
  /** Where the debugger has stopped the run. */
  halt: v.optional(halt),
  /** At the end of an opened recording: whether the screen is the one that was recorded. */
  matchesRecording: v.optional(flag),
});
/** A run at one moment. */
export type Status = v.InferOutput<typeof status>;

/** Whether nothing more can happen. */
export const isOver = ({ state, isOnStandby }: Pick<Status, "state" | "isOnStandby">) =>
  state === "destroyed" && !isOnStandby;
