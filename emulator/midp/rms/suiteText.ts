import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import * as v from "valibot";
import { Int } from "../../cldc/Int.ts";
import { integer } from "../device/fields.ts";
import { MAX_NAME_LENGTH, type SavedStore } from "./SuiteStores.ts";

// The format is described in docs/formats.md.
const FORMAT = "candybar-record-stores";
const VERSION = 1;

const header = v.object({ format: v.literal(FORMAT), version: integer(1, Int.MAX_VALUE) });

const storeFields = v.object({
  name: v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_NAME_LENGTH)),
  shared: v.boolean(),
  writable: v.boolean(),
  version: integer(Int.MIN_VALUE, Int.MAX_VALUE),
  lastModified: v.number(),
  nextId: integer(1, Int.MAX_VALUE),
  records: v.array(v.object({ id: integer(1, Int.MAX_VALUE), data: v.string() })),
});

const body = v.object({ stores: v.array(storeFields) });

export function formatStores(stores: Iterable<SavedStore>): string {
  const written = Array.from(stores, ({ name, shared, writable, version, lastModified, nextId, records }) => {
    const encoded = Array.from(records, ([id, bytes]) => ({ id, data: toBase64(new Uint8Array(bytes)) }));
    return { name, shared, writable, version, lastModified, nextId, records: encoded };
  });
  return `${JSON.stringify({ format: FORMAT, version: VERSION, stores: written }, null, 2)}\n`;
}

/** Throws an `Error` that says what is wrong with the text. */
export function parseStores(text: string): SavedStore[] {
  const json = parseJson(text);
  const { version } = check(header, json);
  if (version > VERSION) {
    throw new Error(`a newer Candybar saved them, in format version ${version}, and this one reads version ${VERSION}`);
  }
  const { stores } = check(body, json);
  if (new Set(stores.map((store) => store.name)).size < stores.length) throw damaged("two stores have the same name");
  return stores.map((store) => ({ ...store, records: decodeRecords(store) }));
}

function damaged(detail: string): Error {
  return new Error(`the data is damaged (${detail})`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim()); // To trim(), a byte order mark is white space.
  } catch {
    throw damaged("it is not valid JSON");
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
      decoded.set(id, new Int8Array(fromBase64(data)));
    } catch {
      throw fault("is not Base64");
    }
  }
  return decoded;
}
