// The parts of which the schemas of the sandbox's messages are made. Texts and lists are cut to what the page can show.

import * as v from "valibot";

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
