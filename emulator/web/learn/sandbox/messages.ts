// A MIDlet shares its Worker with the phone and can post anything, so the page takes only the shapes that are here.

import * as v from "valibot";
import { integer } from "../../../api/midp/device/fields.ts";
import { parseRecording } from "../../../handset/session/Recording.ts";
import { status } from "../Status.ts";
import { event, flag, list, number, text } from "./fields.ts";

const MOST_CHARS_SAVED = 2 ** 27;

const bytes = v.custom<Uint8Array>((data) => data instanceof Uint8Array);

const frame = v.pipe(
  v.object({ width: integer(1, 4096), height: integer(1, 4096), rgba: v.instance(ArrayBuffer) }),
  v.check(({ width, height, rgba }) => rgba.byteLength === width * height * 4),
);

const volume = v.pipe(number, v.minValue(0), v.maxValue(100));
const clip = v.object({
  format: v.picklist(["midi", "smaf", "wav", "amr", "mp3"]),
  bytes,
  durationMs: number,
});
const sound = v.variant("type", [
  event("tone", { note: integer(0, 127), duration: v.pipe(number, v.minValue(0)), volume }),
  event("sound-start", { channel: number, clip, positionMs: number, volume }),
  event("sound-volume", { channel: number, volume }),
  event("sound-stop", { channel: number }),
]);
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
export type Calls = { [Name in keyof typeof CALLS]: (...args: v.InferOutput<(typeof CALLS)[Name]>) => void };

/** The result of each of the Worker's methods that has one. */
const ANSWERS = { record: recording, film: bytes, check: list(point), variables: list(variable) };
export type Answer<Name extends keyof typeof ANSWERS> = v.InferOutput<(typeof ANSWERS)[Name]>;

const answers = new Map<string, v.GenericSchema>(Object.entries(ANSWERS));
const thrown = v.pipe(
  v.object({ message: text }),
  v.transform(({ message }) => new Error(message)),
);

// In birpc's envelope, a call is a method `m` with arguments `a`, and the answer to call `i` is a result `r` or an error `e`.
const call = v.variant(
  "m",
  Object.entries(CALLS).map(([name, a]) => v.object({ t: v.literal("q"), m: v.literal(name), a })),
);
const answer = v.object({ t: v.literal("s"), i: v.string(), r: v.optional(v.unknown()), e: v.optional(thrown) });
const envelope = v.variant("t", [call, answer]);

/** Gives what may be believed of a message, or throws. `openCalls` has each method by its call's id, until the answer. */
export function vetMessage(data: unknown, openCalls: Map<string, string>): object {
  const message = vet(envelope, data);
  if (message.t === "q") return message;
  const method = vet(v.string(), openCalls.get(message.i));
  openCalls.delete(message.i);
  return { ...message, r: message.e ? undefined : vet(answers.get(method) ?? v.undefined(), message.r) };
}

function vet<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  throw new Error(
    `It sent the page a message that makes no sense (at ${v.getDotPath(result.issues[0]) ?? "its top"}).`,
  );
}
