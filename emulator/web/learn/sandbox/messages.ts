import * as v from "valibot";
import { integer } from "../../../api/midp/device/fields.ts";
import { parseRecording } from "../../../handset/session/Recording.ts";
import { bytes, flag, frame, list, sound, text } from "../../sandbox/fields.ts";
import { type CallsOf, vetting } from "../../sandbox/vetting.ts";
import { status } from "../Status.ts";

const MOST_CHARS_SAVED = 2 ** 27;

export type Sound = v.InferOutput<typeof sound>;

const recording = v.pipe(
  v.unknown(),
  v.transform((data) => parseRecording(JSON.stringify(data), "The recording")),
);
const point = v.object({ name: text, passed: flag, explanation: text, stack: v.optional(text) });

const variable = v.object({ name: text, value: text, path: text, depth: integer(0, 1000), canOpen: flag });

/** The arguments of each method that the Worker may call. */
const CALLS = {
  frame: v.tuple([frame]),
  status: v.tuple([status]),
  sounds: v.tuple([list(sound)]),
  hush: v.tuple([]),
  // It names no suite: the page alone decides whose records these are.
  saved: v.tuple([v.pipe(v.string(), v.maxLength(MOST_CHARS_SAVED))]),
  failed: v.tuple([text]),
  alive: v.tuple([]),
};
export type Calls = CallsOf<typeof CALLS>;

/** The result of each of the Worker's methods that has one. */
const ANSWERS = { record: recording, film: bytes, check: list(point), variables: list(variable) };
export type Answer<Name extends keyof typeof ANSWERS> = v.InferOutput<(typeof ANSWERS)[Name]>;

export const vetMessage = vetting(CALLS, ANSWERS);
