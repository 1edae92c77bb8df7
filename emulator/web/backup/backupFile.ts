import { utf8fromString, utf8toStringLoose } from "@exodus/bytes/utf8.js";
import { type UnzipFileInfo, unzipSync, zipSync } from "fflate";
import * as v from "valibot";
import { BadInput } from "../../kernel/BadInput.ts";
import { checksum } from "../../kernel/bytes.ts";
import { type Item, idOf, KINDS } from "./Item.ts";

// The format is described in docs/formats.md.
const FORMAT = "candybar-backup";
const VERSION = 2;
const INDEX = "candybar-backup.json";
/** Where a ZIP archive has the name of its first file. */
const FIRST_NAME_AT = 30;
const MOST_MEBIBYTES = 1024;
const MOST_FILES = 50_000;

const header = v.object({ format: v.literal(FORMAT), version: v.number() });
const index = v.object({
  checksum: v.number(),
  createdAt: v.number(),
  items: v.array(
    v.object({
      kind: v.picklist(KINDS),
      key: v.string(),
      value: v.unknown(),
      files: v.array(v.object({ name: v.string(), path: v.string(), checksum: v.number() })),
    }),
  ),
});

type Index = v.InferOutput<typeof index>;

export interface Backup {
  /** Milliseconds since 1970. */
  readonly createdAt: number;
  readonly items: readonly Item[];
}

/** Never makes a file that `openBackup` would refuse for its size. */
export function writeBackup({ createdAt, items }: Backup): Uint8Array {
  const archived: Record<string, Uint8Array> = {};
  const listed = items.map(({ kind, key, value, files }, number) => {
    const paths = files.map(({ name, bytes }) => {
      const path = `${kind}-${number}/${safeName(name)}`;
      archived[path] = bytes;
      return { name, path, checksum: checksum(bytes) };
    });
    return { kind, key, value, files: paths };
  });
  const body = { createdAt, items: listed };
  const text = JSON.stringify({ format: FORMAT, version: VERSION, checksum: checksumOf(body), ...body }, null, 2);
  const file = zipSync({ [INDEX]: utf8fromString(text), ...archived }, { level: 0 });
  requireWithinLimits("the backup", file.length, Object.keys(archived).length + 1);
  return file;
}

/** Checks that the file is whole, but not what its items hold. Throws `BadInput`, with its name and the cause. */
export async function openBackup(file: File): Promise<Backup> {
  const refuse = (reason: string) => new BadInput(`${file.name} ${reason}`);
  requireWithinLimits(file.name, file.size, 0);
  const start = await file.slice(FIRST_NAME_AT, FIRST_NAME_AT + INDEX.length).text();
  if (start !== INDEX) throw refuse(file.size === 0 ? "is empty" : "is not a Candybar backup");
  const archived = unpack(new Uint8Array(await file.arrayBuffer()), file.name);
  const { createdAt, items: listed } = readIndex(archived.get(INDEX), refuse);
  const items = listed.map(({ files, ...rest }) => ({
    ...rest,
    files: files.map(({ name, path, checksum: expected }) => {
      const bytes = archived.get(path);
      // Or one file could be stored any number of times.
      archived.delete(path);
      if (bytes && checksum(bytes) === expected) return { name, bytes };
      throw refuse(`is damaged: ${path.slice(0, 80)} in it is ${bytes ? "not as it was saved" : "missing"}`);
    }),
  }));
  if (new Set(items.map(idOf)).size < items.length) throw refuse("is damaged: it lists an item twice");
  return { createdAt, items };
}

export const safeName = (name: string) => [...name.replace(/[^\p{L}\p{N} ._-]/gu, "_")].slice(-100).join("");

/** Nothing in a backup is compressed, so nothing is inflated, and it takes no more memory than its size. */
function unpack(bytes: Uint8Array, fileName: string): Map<string, Uint8Array> {
  let [count, total] = [0, 0];
  const filter = ({ compression, size }: UnzipFileInfo) => {
    if (compression !== 0) throw new BadInput(`${fileName} has been compressed again; use it as Candybar saved it`);
    requireWithinLimits(fileName, 0, ++count);
    total += size;
    if (total > bytes.length) throw new Error("Its files overlap");
    return true;
  };
  try {
    return new Map(Object.entries(unzipSync(bytes, { filter })));
  } catch (error) {
    throw error instanceof BadInput ? error : new BadInput(`${fileName} is cut off or damaged; copy it again`);
  }
}

function readIndex(bytes: Uint8Array = new Uint8Array(), refuse: (reason: string) => Error): Index {
  const { output: json } = v.safeParse(v.pipe(v.string(), v.parseJson()), utf8toStringLoose(bytes));
  if (v.is(header, json) && json.version > VERSION)
    throw refuse(`is from a newer Candybar: its format is version ${json.version}, and this one reads ${VERSION}`);
  if (v.is(header, json) && v.is(index, json) && json.checksum === checksumOf(json)) return json;
  throw refuse("is damaged: its list of contents is not as it was saved");
}

const checksumOf = ({ createdAt, items }: Omit<Index, "checksum">) =>
  checksum(utf8fromString(JSON.stringify([createdAt, items])));

function requireWithinLimits(fileName: string, bytes: number, files: number): void {
  if (bytes > MOST_MEBIBYTES * 2 ** 20) throw new BadInput(`${fileName} is over the limit of ${MOST_MEBIBYTES} MB`);
  if (files > MOST_FILES) throw new BadInput(`${fileName} holds more than the limit of ${MOST_FILES} files`);
}
