// The parts of which the schemas of the sandbox's messages are made. Texts and lists are cut to what the page can show.

import * as v from "valibot";
import { integer } from "../../api/midp/device/fields.ts";

const MOST_CHARS_SHOWN = 20_000;
const MOST_ITEMS = 300;

export const number = v.pipe(v.number(), v.finite());
export const flag = v.boolean();
export const text = v.pipe(
  v.string(),
  v.transform((whole) => whole.slice(0, MOST_CHARS_SHOWN)),
);
export const list = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(
    v.custom<unknown[]>(Array.isArray),
    v.transform((items) => items.slice(0, MOST_ITEMS)),
    v.array(item),
    v.readonly(),
  );

/** An event of the trace. */
export const event = <const Type extends string, Fields extends v.ObjectEntries>(type: Type, fields: Fields) =>
  v.object({ type: v.literal(type), time: number, thread: number, ...fields });

export const bytes = v.custom<Uint8Array>((data) => data instanceof Uint8Array);

export const frame = v.pipe(
  v.object({ width: integer(1, 4096), height: integer(1, 4096), rgba: v.instance(ArrayBuffer) }),
  v.check(({ width, height, rgba }) => rgba.byteLength === width * height * 4),
);

const volume = v.pipe(number, v.minValue(0), v.maxValue(100));
const clip = v.object({
  format: v.picklist(["midi", "smaf", "wav", "amr", "mp3"]),
  bytes,
  durationMs: number,
});
export const sound = v.variant("type", [
  event("tone", { note: integer(0, 127), duration: v.pipe(number, v.minValue(0)), volume }),
  event("sound-start", { channel: number, clip, positionMs: number, volume }),
  event("sound-volume", { channel: number, volume }),
  event("sound-stop", { channel: number }),
]);
