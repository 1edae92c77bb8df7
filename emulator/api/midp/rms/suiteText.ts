import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import * as v from "valibot";
import { Int } from "../../cldc/Int.ts";
import { integer } from "../device/fields.ts";
import { type Change, MAX_NAME_LENGTH, type SavedStore, SuiteStores } from "./SuiteStores.ts";

// The format is described in docs/formats.md.
const FORMAT = "candybar-record-stores";
const VERSION = 1;

const header = v.object({ format: v.literal(FORMAT), version: integer(1, Int.MAX_VALUE) });

/** How each line of the journal begins, and no line of the text before it. The number that follows is its version. */
const JOURNAL_MARK = '{"change":';
const JOURNAL_VERSION = 1;

const storeName = v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_NAME_LENGTH));
const mode = { shared: v.boolean(), writable: v.boolean() };

const storeFields = v.object({
  name: storeName,
  ...mode,
  version: integer(Int.MIN_VALUE, Int.MAX_VALUE),
  lastModified: v.number(),
  nextId: integer(1, Int.MAX_VALUE),
  records: v.array(v.object({ id: integer(1, Int.MAX_VALUE), data: v.string() })),
});

const body = v.object({ stores: v.array(storeFields) });

const journalLine = v.variant("type", [
  v.object({ type: v.literal("create"), store: storeName, ...mode, date: v.number() }),
  v.object({ type: v.literal("mode"), store: storeName, ...mode }),
  v.object({
    type: v.literal("put"),
    store: storeName,
    id: integer(1, Int.MAX_VALUE - 1),
    record: v.optional(v.string()),
    date: v.number(),
  }),
  v.object({ type: v.literal("delete"), store: storeName }),
]);

const encode = (bytes: Int8Array) => toBase64(new Uint8Array(bytes));
const decode = (data: string) => new Int8Array(fromBase64(data));

export function formatStores(stores: Iterable<SavedStore>): string {
  const written = Array.from(stores, ({ name, shared, writable, version, lastModified, nextId, records }) => {
    const encoded = Array.from(records, ([id, bytes]) => ({ id, data: encode(bytes) }));
    return { name, shared, writable, version, lastModified, nextId, records: encoded };
  });
  return `${JSON.stringify({ format: FORMAT, version: VERSION, stores: written }, null, 2)}\n`;
}

export function formatChange(change: Change): string {
  const record = change.type === "put" && change.record ? encode(change.record) : undefined;
  return `${JSON.stringify({ change: JOURNAL_VERSION, ...change, record })}\n`;
}

/** The same stores as plain JSON, with the journal worked in. */
export function settle(text: string): string {
  return text.split("\n").slice(1).some(isChange) ? formatStores(parseStores(text)) : text;
}

/** Throws an `Error` that says what is wrong with the text. */
export function parseStores(text: string): SavedStore[] {
  const lines = text.trim().split("\n"); // To trim(), a byte order mark is white space.
  const start = lines.findIndex((line, at) => at > 0 && isChange(line));
  if (start < 0) return parseWhole(text.trim());
  const suite = new SuiteStores("", parseWhole(lines.slice(0, start).join("\n")));
  const journal = lines.slice(start).filter((line) => line.trim() !== "");
  // A run that died in the middle of its last line was never told that the change was kept.
  if (!isJson(journal[journal.length - 1])) journal.pop();
  for (const line of journal) applyLine(suite, line);
  return [...suite.stores.values()];
}

/** Even one that is cut off within the mark. */
const isChange = (line: string) => line !== "" && JOURNAL_MARK.startsWith(line.slice(0, JOURNAL_MARK.length));

function applyLine(suite: SuiteStores, line: string): void {
  const json = parseJson(line);
  requireVersion(check(v.object({ change: integer(1, Int.MAX_VALUE) }), json).change, JOURNAL_VERSION);
  const change = check(journalLine, json);
  try {
    if (change.type !== "put") suite.apply(change);
    else suite.apply({ ...change, record: change.record === undefined ? undefined : decode(change.record) });
  } catch {
    throw damaged(`a change to ${JSON.stringify(change.store)} does not fit it`);
  }
}

function requireVersion(version: number, known: number): void {
  if (version <= known) return;
  throw new Error(`a newer Candybar saved them, in format version ${version}, and this one reads version ${known}`);
}

function parseWhole(text: string): SavedStore[] {
  const json = parseJson(text);
  requireVersion(check(header, json).version, VERSION);
  const { stores } = check(body, json);
  if (new Set(stores.map((store) => store.name)).size < stores.length) throw damaged("two stores have the same name");
  return stores.map((store) => ({ ...store, records: decodeRecords(store) }));
}

function damaged(detail: string): Error {
  return new Error(`the data is damaged (${detail})`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw damaged("it is not valid JSON");
  }
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function check<Schema extends v.GenericSchema>(schema: Schema, json: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  throw damaged(`${v.getDotPath(result.issues[0]) ?? "format"} is missing or invalid`);
}

function decodeRecords({ name, nextId, records }: v.InferOutput<typeof storeFields>): Map<number, Int8Array> {
  const decoded = new Map<number, Int8Array>();
  for (const { id, data } of records.toSorted((a, b) => a.id - b.id)) {
    const fault = (what: string) => damaged(`record ${id} of ${JSON.stringify(name)} ${what}`);
    if (decoded.has(id)) throw fault("appears twice");
    if (id >= nextId) throw fault("is not below nextId");
    try {
      decoded.set(id, decode(data));
    } catch {
      throw fault("is not Base64");
    }
  }
  return decoded;
}
