import * as v from "valibot";
import { integer } from "../../../api/midp/device/fields.ts";
import { parseRecording } from "../../../handset/session/Recording.ts";
import type { Alive } from "../../phone/protocol.ts";
import type { Report } from "../protocol.ts";

const MOST_CHARS_SHOWN = 20_000;
const MOST_CHARS_SAVED = 2 ** 27;
const MOST_ITEMS = 300;

const number = v.pipe(v.number(), v.finite());
const flag = v.boolean();
const text = v.pipe(
  v.string(),
  v.transform((whole) => whole.slice(0, MOST_CHARS_SHOWN)),
);
const list = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(
    v.custom<unknown[]>(Array.isArray),
    v.transform((items) => items.slice(0, MOST_ITEMS)),
    v.array(item),
  );
const tagged = <const Type extends string, Fields extends v.ObjectEntries>(type: Type, fields: Fields) =>
  v.object({ type: v.literal(type), ...fields });
const event = <const Type extends string, Fields extends v.ObjectEntries>(type: Type, fields: Fields) =>
  tagged(type, { time: number, thread: number, ...fields });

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

const step = v.object({
  kind: v.picklist(["input", "lifecycle", "state", "callback", "request", "wait", "thread", "error"]),
  label: text,
  detail: text,
});
const loop = v.object({ steps: list(step), count: number, isContinued: flag });
const timeline = v.object({
  now: number,
  lanes: list(v.object({ name: text, hasEnded: flag })),
  rows: list(v.object({ id: number, kind: v.picklist(["moment", "stretch"]), time: number, cells: list(list(loop)) })),
  isCut: flag,
});

const record = v.object({ id: number, size: number, bytes: list(number) });
const status = v.object({
  time: number,
  length: number,
  isPlaying: flag,
  state: v.picklist(STATES),
  inCall: flag,
  move: v.undefinedable(move),
  timeline,
  field: v.undefinedable(v.object({ text, isEditable: flag })),
  output: list(v.object({ time: number, kind: v.picklist(["stdout", "error", "note"]), text })),
  errors: list(v.object({ message: text, callback: text, stack: text, time: number, count: number })),
  stores: list(v.object({ name: text, count: number, records: list(record) })),
  savesAreSetAside: flag,
  matchesRecording: v.optional(flag),
});

const frame = v.pipe(
  v.object({ width: integer(1, 4096), height: integer(1, 4096), rgba: v.instance(ArrayBuffer) }),
  v.check(({ width, height, rgba }) => rgba.byteLength === width * height * 4),
);

const volume = v.pipe(number, v.minValue(0), v.maxValue(100));
const clip = v.object({
  format: v.picklist(["midi", "wav", "amr", "mp3"]),
  bytes: v.instance(Uint8Array),
  durationMs: number,
});
const sound = v.variant("type", [
  event("tone", { note: integer(0, 127), duration: v.pipe(number, v.minValue(0)), volume }),
  event("sound-start", { channel: number, clip, positionMs: number, volume }),
  event("sound-volume", { channel: number, volume }),
  event("sound-stop", { channel: number }),
]);

const recording = v.pipe(
  v.unknown(),
  v.transform((data) => parseRecording(JSON.stringify(data), "The recording")),
);
const point = v.object({ name: text, passed: flag, explanation: text, stack: v.optional(text) });

const report = v.variant("type", [
  tagged("frame", { frame }),
  tagged("status", { status }),
  tagged("sounds", { events: list(sound) }),
  // It names no suite: the page alone decides whose records these are.
  tagged("saved", { text: v.pipe(v.string(), v.maxLength(MOST_CHARS_SAVED)) }),
  tagged("recording", { recording }),
  tagged("answer", { answer: v.union([v.instance(Uint8Array), list(point)]) }),
  tagged("failed", { message: text }),
  tagged("hush", {}),
  tagged("sought", {}),
  tagged("finished", {}),
  tagged("alive", {}),
]);

/** A MIDlet shares its Worker with the phone and can post anything, so the page takes only the shapes it can show. */
export function vetReport(data: unknown): Report | Alive {
  const result = v.safeParse(report, data, { abortEarly: true });
  if (result.success) return result.output;
  throw new Error(`It sent the page a message that makes no sense (at ${v.getDotPath(result.issues[0]) ?? "type"}).`);
}
