// What a suite has asked to be started for. It outlasts a run, so it is kept among the suite's record stores.

import { utf8fromStringLoose, utf8toStringLoose } from "@exodus/bytes/utf8.js";
import * as v from "valibot";
import type { Phone } from "../Phone.ts";
import { RECORD_STORES } from "../rms/RecordStores.ts";
import { PHONES_OWN_STORE } from "../rms/SuiteStores.ts";

const RECORD = 1;

const keptSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.literal(1),
    connections: v.array(v.object({ url: v.string(), midlet: v.string(), filter: v.string() })),
    alarms: v.array(v.object({ midlet: v.string(), date: v.number() })),
  }),
);

type Kept = v.InferOutput<typeof keptSchema>;

export type Registration = Kept["connections"][number];

/** The values of the attributes `PREFIX1`, `PREFIX2` and so on, each split at its commas. */
export function numbered({ suite: { attributes } }: Phone, prefix: string): string[][] {
  const entries: string[][] = [];
  for (
    let text = attributes.get(`${prefix}1`);
    text !== undefined;
    text = attributes.get(prefix + (entries.length + 1))
  ) {
    entries.push(text.split(",").map((part) => part.trim()));
  }
  return entries;
}

export function keptBy(phone: Phone): Kept {
  const record = RECORD_STORES.of(phone).own.stores.get(PHONES_OWN_STORE)?.records.get(RECORD);
  const parsed = record && v.safeParse(keptSchema, utf8toStringLoose(new Uint8Array(record)));
  return parsed?.success ? parsed.output : { version: 1, connections: [], alarms: [] };
}

export function keep(phone: Phone, change: Partial<Kept>): void {
  const stores = RECORD_STORES.of(phone);
  const { own } = stores;
  const record = new Int8Array(utf8fromStringLoose(JSON.stringify({ ...keptBy(phone), ...change })));
  const place = { store: PHONES_OWN_STORE, date: phone.date };
  if (!own.stores.has(PHONES_OWN_STORE))
    stores.change(own, { ...place, type: "create", shared: false, writable: false });
  stores.change(own, { ...place, type: "put", id: RECORD, record });
}

/** Those of the descriptor, and then those that a MIDlet has made. */
export const registrationsOf = (phone: Phone): Registration[] => [
  ...numbered(phone, "MIDlet-Push-").map(([url, midlet = "", filter = "*"]) => ({ url, midlet, filter })),
  ...keptBy(phone).connections,
];

/** `*` in a filter stands for any text, and `?` for any one character. */
export function admits(filter: string, sender: string): boolean {
  // The lengths of the starts of `sender` that the filter so far can match.
  let ends = [0];
  for (const mark of filter) {
    ends =
      mark === "*"
        ? Array.from({ length: sender.length + 1 - (ends[0] ?? Infinity) }, (_, more) => ends[0] + more)
        : ends.filter((end) => end < sender.length && (mark === "?" || sender[end] === mark)).map((end) => end + 1);
  }
  return ends.includes(sender.length);
}
