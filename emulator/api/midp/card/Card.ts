import { utf8fromStringLoose, utf8toStringLoose } from "@exodus/bytes/utf8.js";
import * as v from "valibot";
import { IOException } from "../../cldc/io/exceptions.ts";
import type { ByteArray } from "../../cldc/io/InputStream.ts";
import type { Change, Store, SuiteStores } from "../rms/SuiteStores.ts";
import { foldName, isValidName, MAX_DEPTH, type Path } from "./names.ts";

// The card is kept as a suite's record stores are, with a store for each file or folder: see docs/formats.md.

/** With three parts, it is the key of no suite that a MIDlet can name. */
export const CARD_KEY = JSON.stringify(["Candybar", "Memory card", "phone"]);
export const CARD_BYTES = 8 * 2 ** 20;

const HEADER_ID = 1;
const FIRST_BLOCK_ID = 2;
const BLOCK_BYTES = 8192;
/** More than an entry's store and header take, and than a block's record adds. */
const ENTRY_BYTES = 1024;
const BLOCK_OVERHEAD = 16;

const headerSchema = v.object({
  version: v.literal(1),
  parent: v.string(),
  name: v.pipe(v.string(), v.check(isValidName)),
  isFolder: v.boolean(),
  isHidden: v.boolean(),
  isReadable: v.boolean(),
  isWritable: v.boolean(),
});

type Header = v.InferOutput<typeof headerSchema>;

export interface Entry extends Header {
  /** The name of its store. The top folder has none. */
  readonly id: string;
  readonly children: Map<string, Entry>;
}

const PLAIN = { version: 1, isHidden: false, isReadable: true, isWritable: true } as const;

/** The files and folders of the memory card. What cannot be done throws an `IOException`. */
export class Card {
  readonly top: Entry = { ...PLAIN, id: "", parent: "", name: "", isFolder: true, children: new Map() };
  private readonly entries = new Map([["", this.top]]);
  private lastId = 0;

  /** `change` has the host keep a change, and then applies it to `suite`. */
  constructor(
    private readonly suite: SuiteStores,
    private readonly change: (change: Change) => void,
    private readonly today: () => number,
  ) {
    for (const store of suite.stores.values()) {
      this.lastId = Math.max(this.lastId, Number(/^\d{1,9}$/.exec(store.name) ?? 0));
      // A run that died while making an entry left it with no header.
      if (store.records.has(HEADER_ID)) this.link({ ...readHeader(store), id: store.name, children: new Map() });
    }
  }

  get usedBytes(): number {
    return Math.min(this.suite.size, CARD_BYTES);
  }

  find(path: Path): Entry | undefined {
    let entry: Entry | undefined = this.top;
    for (const name of path) entry = entry?.children.get(foldName(name));
    return entry;
  }

  /** In order of name, whatever the order in which they were made. */
  list({ children }: Entry): Entry[] {
    return [...children].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, entry]) => entry);
  }

  /** All that is in a folder, at any depth, each after its own folder. */
  walk(folder = this.top, above: Path = []): [Path, Entry][] {
    return this.list(folder).flatMap((entry): [Path, Entry][] => {
      const path = [...above, entry.name];
      return [[path, entry], ...(path.length < MAX_DEPTH ? this.walk(entry, path) : [])];
    });
  }

  sizeOf(entry: Entry): number {
    const records = this.storeOf(entry)?.records;
    const last = records?.get(records.size);
    return records && last && records.size > 1 ? (records.size - FIRST_BLOCK_ID) * BLOCK_BYTES + last.length : 0;
  }

  dateOf(entry: Entry): number {
    return this.storeOf(entry)?.lastModified ?? 0;
  }

  /** Goes up with every change to the entry. */
  revisionOf(entry: Entry): number {
    return this.storeOf(entry)?.version ?? 0;
  }

  /** Fills `target` as far as the file goes, and returns how far that is. */
  read(file: Entry, position: number, target: ByteArray): number {
    let count = 0;
    while (count < target.length) {
      const start = (position + count) % BLOCK_BYTES;
      const part = this.blockAt(file, position + count).subarray(start, start + target.length - count);
      if (part.length === 0) break;
      target.set(part, count);
      count += part.length;
    }
    return count;
  }

  contentOf(file: Entry): Uint8Array {
    const bytes = new Uint8Array(this.sizeOf(file));
    this.read(file, 0, bytes);
    return bytes;
  }

  /** Past the end, it appends. Returns the position after the last byte. */
  write(file: Entry, wanted: number, bytes: ByteArray): number {
    const position = Math.min(wanted, this.sizeOf(file));
    this.requireRoom(position + bytes.length - this.sizeOf(file));
    for (let count = 0; count < bytes.length; ) {
      const start = (position + count) % BLOCK_BYTES;
      const part = bytes.subarray(count, count + BLOCK_BYTES - start);
      const old = this.blockAt(file, position + count);
      const block = new Int8Array(Math.max(old.length, start + part.length));
      block.set(old);
      block.set(part, start);
      this.setBlockAt(file, position + count, block);
      count += part.length;
    }
    return position + bytes.length;
  }

  truncate(file: Entry, size: number): void {
    for (let end = this.sizeOf(file); end > size; ) {
      const start = end - 1 - ((end - 1) % BLOCK_BYTES);
      this.setBlockAt(file, start, start < size ? this.blockAt(file, start).slice(0, size - start) : undefined);
      end = start;
    }
  }

  /** Gives the entry at `path`, after making it and its folders if they are not there. */
  ensure(path: Path, isFolder: boolean): Entry {
    this.requirePlace(path, isFolder, 0);
    let entry = this.top;
    for (const [depth, name] of path.entries()) {
      entry = entry.children.get(foldName(name)) ?? this.add(entry, name, isFolder || depth < path.length - 1);
    }
    return entry;
  }

  /** Makes or replaces a whole file. If it does not fit, nothing changes. */
  put(path: Path, bytes: ByteArray): void {
    this.requirePlace(path, false, bytes.length);
    const file = this.ensure(path, false);
    this.write(file, 0, bytes);
    this.truncate(file, bytes.length);
  }

  /** Throws unless there can be such an entry at `path`. */
  requirePlace(path: Path, isFolder: boolean, size: number): void {
    const wrong = path.find((name) => !isValidName(name));
    if (wrong !== undefined) throw new IOException(`${JSON.stringify(wrong)} cannot be a name on a memory card`);
    if (path.length > MAX_DEPTH) throw new IOException(`a memory card has at most ${MAX_DEPTH} levels of folders`);
    let growth = size;
    for (let depth = 0; depth <= path.length; depth++) {
      const entry = this.find(path.slice(0, depth));
      if (entry && entry.isFolder !== (isFolder || depth < path.length)) {
        throw new IOException(`/${path.slice(0, depth).join("/")} is a ${entry.isFolder ? "folder" : "file"}`);
      }
      growth += entry ? -this.sizeOf(entry) : ENTRY_BYTES;
    }
    this.requireRoom(growth);
  }

  requireRoom(growth: number): void {
    if (growth > 0 && growth + Math.ceil(growth / BLOCK_BYTES) * BLOCK_OVERHEAD > CARD_BYTES - this.usedBytes) {
      throw new IOException(`the memory card is full: it holds ${CARD_BYTES >> 20} MB`);
    }
  }

  /** With all that is in it. The top folder is only emptied. */
  remove(entry: Entry): void {
    for (const each of [entry, ...this.walk(entry).map(([, below]) => below)].reverse()) {
      if (each === this.top) continue;
      this.change({ type: "delete", store: each.id });
      this.unlink(each);
    }
  }

  /** A new name must be valid and free. */
  alter(entry: Entry, changes: Partial<Pick<Header, "name" | "isHidden" | "isReadable" | "isWritable">>): void {
    this.writeHeader({ ...entry, ...changes }, this.dateOf(entry));
    this.unlink(entry);
    this.link(Object.assign(entry, changes));
  }

  private add(parent: Entry, name: string, isFolder: boolean): Entry {
    const entry = { ...PLAIN, id: String(++this.lastId), parent: parent.id, name, isFolder, children: new Map() };
    this.change({ type: "create", store: entry.id, shared: false, writable: false, date: this.today() });
    this.writeHeader(entry, this.today());
    this.link(entry);
    return entry;
  }

  private link(entry: Entry): void {
    const parent = this.entries.get(entry.parent);
    if (!parent?.isFolder || parent.children.has(foldName(entry.name))) throw damaged(entry.id);
    parent.children.set(foldName(entry.name), entry);
    this.entries.set(entry.id, entry);
  }

  private unlink({ id, parent, name }: Entry): void {
    this.entries.get(parent)?.children.delete(foldName(name));
    this.entries.delete(id);
  }

  private writeHeader(entry: Entry, date: number): void {
    const record = new Int8Array(utf8fromStringLoose(JSON.stringify(entry, Object.keys(headerSchema.entries))));
    this.change({ type: "put", store: entry.id, id: HEADER_ID, record, date });
  }

  private storeOf({ id }: Entry): Store | undefined {
    return this.suite.stores.get(id);
  }

  private blockAt(file: Entry, position: number): Int8Array {
    return this.storeOf(file)?.records.get(blockIdAt(position)) ?? new Int8Array();
  }

  private setBlockAt({ id }: Entry, position: number, record: Int8Array | undefined): void {
    this.change({ type: "put", store: id, id: blockIdAt(position), record, date: this.today() });
  }
}

const blockIdAt = (position: number) => FIRST_BLOCK_ID + Math.floor(position / BLOCK_BYTES);

const damaged = (id: string) =>
  new IOException(`entry ${id} of the memory card is damaged, or a newer Candybar wrote it`);

function readHeader({ name, records }: Store): Header {
  const text = utf8toStringLoose(new Uint8Array(records.get(HEADER_ID) ?? []));
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), headerSchema), text);
  const isWhole = [...records].every(([id, { length }]) =>
    id === records.size ? length <= BLOCK_BYTES : id === HEADER_ID || (id < records.size && length === BLOCK_BYTES),
  );
  if (!result.success || !isWhole) throw damaged(name);
  return result.output;
}
