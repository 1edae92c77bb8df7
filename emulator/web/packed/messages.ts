import * as v from "valibot";
import { integer } from "../../api/midp/device/fields.ts";
import { parseStores } from "../../api/midp/rms/suiteText.ts";
import { event, flag, frame, list, number, sound, text } from "../sandbox/fields.ts";
import { type CallsOf, vetting } from "../sandbox/vetting.ts";

const MOST_CHARS_SAVED = 2 ** 24;
const LONGEST_URL = 2000;

const state = v.picklist(["paused", "active", "destroyed"]);

/** Those events of the trace that the Play view acts on. */
export const toldEvent = v.variant("type", [
  sound,
  event("state", {
    from: v.union([state, v.literal("new")]),
    to: state,
    via: text,
    by: v.picklist(["phone", "midlet"]),
  }),
  event("stdout", { text }),
  event("exception", { message: text, callback: text, stack: text }),
  event("limit", {
    code: v.picklist(["missing-api", "floating-point", "jar-too-big", "storage-full", "heap"]),
    message: text,
  }),
  event("vibrate", { duration: number }),
  event("backlight", { duration: number }),
  event("lights", { side: v.picklist(["left", "right"]), color: integer(0, 0xffffff) }),
  event("text-refused", { message: text }),
  event("platform-request", { url: v.pipe(v.string(), v.maxLength(LONGEST_URL), v.regex(/^(https?:\/\/|$)/i)) }),
]);

/** A text that is not record stores would spoil every backup that held it. */
function areStores(saved: string): boolean {
  try {
    return saved.length <= MOST_CHARS_SAVED && parseStores(saved) !== undefined;
  } catch {
    return false;
  }
}

/** The arguments of each method that a packed game's Worker may call. */
const CALLS = {
  frame: v.tuple([frame]),
  trace: v.tuple([list(toldEvent)]),
  field: v.tuple([v.optional(v.object({ text, isEditable: flag }))]),
  slowed: v.tuple([number]),
  destroyed: v.tuple([]),
  // It names no suite: the page alone decides whose records these are.
  saved: v.tuple([v.pipe(v.string(), v.check(areStores))]),
  failed: v.tuple([text]),
  alive: v.tuple([]),
};
export type PackedListener = CallsOf<Omit<typeof CALLS, "alive">>;

export const vetMessage = vetting(CALLS);
