import { get, promisifyRequest, set } from "idb-keyval";
import type { CatalogEntry } from "../../suite/Catalog.ts";
import { openLibrary } from "./databases.ts";
import { withTimeout } from "./failures.ts";
import { type Marks, NO_MARKS, shortlistOf, withoutGame } from "./marks.ts";

const VERSION = 1;
/** A library of no more games is in the phone's menu whole. */
const MOST_IN_MENU = 24;

export const MARKS_KEY = ["marks"];
/** Whatever changes an entry deletes this in the same transaction. */
export const INDEX_KEY = ["index"];

/** All that is known of a JAR without opening it. */
export interface JarEntry extends CatalogEntry {
  readonly jar: true;
  readonly vendor: string;
  /** The APIs that it uses and Candybar lacks. */
  readonly lacking: readonly string[];
  readonly suggestion: { readonly device: string; readonly reason: string };
  /** The handset that the user chose for it. */
  readonly device?: string;
  readonly fileName?: string;
  /** Its `MIDlet-Name`, where `name` has had to differ from that to tell two games apart. */
  readonly suiteName?: string;
  /** Where its record stores are, if not under its vendor and `MIDlet-Name`. */
  readonly savesKey?: string;
  /** Candybar 0.1.0 kept none. */
  readonly details?: Details;
}

/** What tells one build of a game from another. */
export interface Details {
  /** Its `MIDlet-Version`. */
  readonly version?: string;
  /** Of the JAR, in bytes. */
  readonly size: number;
  /** Milliseconds since 1970. */
  readonly addedAt?: number;
  /** The folders and archives that it came in. */
  readonly folder?: string;
}

/** As much of an entry as searching and sorting take. */
export interface Listed {
  readonly id: string;
  readonly name: string;
  readonly vendor: string;
  readonly size: number;
  readonly addedAt: number;
  readonly words: string;
}

/** The whole library in one record, which is far quicker to read than a record for each game. */
interface Index {
  /** Of the entries that there were, of any version. */
  readonly count: number;
  readonly games: Listed[];
}

export interface Installation {
  readonly entry: JarEntry;
  readonly files: JarFiles;
}

export const isJar = (entry: CatalogEntry | undefined): entry is JarEntry => entry?.jar === true;

/** What says whose saves a JAR has. It is kept when the JAR is removed, since the saves are. */
export interface Lineage {
  readonly name: string;
  readonly fileName: string;
  /** The stamp of the JAR's bytes. */
  readonly mark: string;
  readonly mainClasses: readonly string[];
  readonly suiteKey: string;
  readonly savesKey: string;
}

export interface JarFiles {
  readonly fileName: string;
  readonly jar: Uint8Array;
  readonly jad?: Uint8Array;
}

type Stored<Value> = Value & { version: number };
type StoredEntry = Stored<JarEntry>;

const rangeOf = (part: string) => IDBKeyRange.bound([part], [part, []]);

const readAll = <Value>(store: IDBObjectStore, part: string) =>
  promisifyRequest<Stored<Value>[]>(store.getAll(rangeOf(part)));

const read = <Value>(store: IDBObjectStore, key: IDBValidKey) =>
  promisifyRequest<Stored<Value> | undefined>(store.get(key));

const isReadable = <Value>(value: Stored<Value> | undefined): value is Stored<Value> => value?.version === VERSION;

/** Entries of a newer version are left where they are, and only their ids are given. */
const byVersion = (stored: readonly StoredEntry[]) => ({
  entries: stored.filter(isReadable) as JarEntry[],
  newer: stored.filter(({ version }) => version !== VERSION).map(({ id }) => id),
});

function put(store: IDBObjectStore, { entry, files }: Installation): void {
  store.put({ ...entry, version: VERSION }, ["entry", entry.id]);
  store.put(files, ["files", entry.id]);
  store.delete(INDEX_KEY);
}

/** Installed JARs, in IndexedDB. An entry and its files have a key each, so that a listing reads no archive. */
export class JarStore {
  readonly #database = openLibrary();

  /** Reads every entry. */
  list(): Promise<{ entries: JarEntry[]; newer: string[]; removed: Lineage[] }> {
    return this.#read(async (store) => {
      const [stored, removed] = await Promise.all([
        readAll<JarEntry>(store, "entry"),
        readAll<Lineage>(store, "removed"),
      ]);
      return { ...byVersion(stored), removed: removed.filter(isReadable) };
    });
  }

  /** Reads those of the phone's menu and those that are `wanted`, so it takes no longer for a large library. */
  listSome(wanted: readonly string[]) {
    return this.#read(async (store) => {
      const [keys, storedMarks] = await Promise.all([
        promisifyRequest(store.getAllKeys(rangeOf("entry"), MOST_IN_MENU + 1)),
        read<Marks>(store, MARKS_KEY),
      ]);
      const marks = isReadable(storedMarks) ? storedMarks : NO_MARKS;
      const isLarge = keys.length > MOST_IN_MENU;
      const ids = isLarge ? [...new Set([...shortlistOf(marks), ...wanted])] : keys.map((key) => (key as string[])[1]);
      const stored = await Promise.all(ids.map((id) => read<JarEntry>(store, ["entry", id])));
      return { ...byVersion(stored.filter((entry) => !!entry)), marks, isLarge };
    });
  }

  async entryOf(id: string): Promise<JarEntry | undefined> {
    const entry = await this.#read((store) => read<JarEntry>(store, ["entry", id]));
    return isReadable(entry) ? entry : undefined;
  }

  async filesOf(id: string): Promise<JarFiles> {
    const files = await withTimeout(get<JarFiles>(["files", id], this.#database));
    if (!files) throw new Error("It is no longer installed in this browser.");
    return files;
  }

  count(): Promise<number> {
    return this.#read((store) => promisifyRequest(store.count(rangeOf("entry"))));
  }

  async index(): Promise<Index | undefined> {
    const index = await this.#read((store) => read<Index>(store, INDEX_KEY));
    return isReadable(index) ? index : undefined;
  }

  /** Gives the games even if there is no room for their index, since the list is how room is made. */
  async reindex(indexOf: (entries: JarEntry[]) => Listed[]): Promise<Listed[]> {
    let games: Listed[] | undefined;
    await this.#write(async (store) => {
      const stored = await readAll<JarEntry>(store, "entry");
      games = indexOf(byVersion(stored).entries);
      store.put({ version: VERSION, count: stored.length, games }, INDEX_KEY);
    }).catch(() => {});
    return games ?? indexOf((await this.list()).entries);
  }

  /** Stores all or nothing. */
  save(games: readonly Installation[]): Promise<void> {
    return this.#write(async (store) => {
      for (const game of games) put(store, game);
    });
  }

  /** Stores nothing, and gives false, if the id is taken. */
  add(game: Installation): Promise<boolean> {
    return this.#write(async (store) => {
      const isFree = !(await read(store, ["entry", game.entry.id]));
      if (isFree) put(store, game);
      return isFree;
    });
  }

  change(id: string, change: Partial<Pick<JarEntry, "device" | "fileName" | "details" | "savesKey">>): Promise<void> {
    return this.#write(async (store) => {
      const entry = await read<JarEntry>(store, ["entry", id]);
      if (!isReadable(entry)) throw new Error("the game is no longer installed");
      store.put({ ...entry, ...change }, ["entry", id]);
      if (change.details) store.delete(INDEX_KEY);
    });
  }

  /** Changes them as they are stored, since another tab may have marked games too. */
  mark(change: (marks: Marks) => Marks): Promise<Marks> {
    return this.#write(async (store) => {
      const stored = await read<Marks>(store, MARKS_KEY);
      if (stored && stored.version !== VERSION) throw new Error("a newer Candybar keeps the favourites");
      const marks = change(stored ?? NO_MARKS);
      store.put({ ...marks, version: VERSION }, MARKS_KEY);
      return marks;
    });
  }

  async remove(id: string, lineage: Lineage | undefined): Promise<void> {
    await this.#write(async (store) => {
      for (const key of [["entry", id], ["files", id], ["cover", id], INDEX_KEY]) store.delete(key);
    });
    // Afterwards, since removing a game is how room is made in a full store.
    if (lineage)
      await withTimeout(
        set(["removed", lineage.mark, lineage.suiteKey], { ...lineage, version: VERSION }, this.#database),
      );
    // Another game may get the id.
    await this.mark((marks) => withoutGame(marks, id)).catch(() => {});
  }

  #read<Result>(use: (store: IDBObjectStore) => Promise<Result>): Promise<Result> {
    return withTimeout(this.#database("readonly", use));
  }

  /** One transaction, which has been committed when this resolves. */
  #write<Result>(use: (store: IDBObjectStore) => Promise<Result>): Promise<Result> {
    const writing = this.#database("readwrite", async (store) => {
      const [result] = await Promise.all([use(store), promisifyRequest(store.transaction)]);
      return result;
    });
    return withTimeout(writing);
  }
}
