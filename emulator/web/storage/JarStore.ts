import { delMany, get, promisifyRequest, set, setMany, update } from "idb-keyval";
import type { CatalogEntry } from "../../suite/Catalog.ts";
import { openLibrary } from "./databases.ts";
import { withTimeout } from "./failures.ts";

const VERSION = 1;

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

/** Installed JARs, in IndexedDB. An entry and its files have a key each, so that a listing reads no archive. */
export class JarStore {
  readonly #database = openLibrary();

  /** Entries of a newer version are left where they are, and only their ids are given. */
  async list(): Promise<{ entries: JarEntry[]; newer: string[]; removed: Lineage[] }> {
    const all = <Value>(store: IDBObjectStore, part: string) =>
      promisifyRequest<Stored<Value>[]>(store.getAll(IDBKeyRange.bound([part], [part, []])));
    const [stored, removed] = await withTimeout(
      this.#database("readonly", (store) =>
        Promise.all([all<JarEntry>(store, "entry"), all<Lineage>(store, "removed")]),
      ),
    );
    return {
      removed: removed.filter(({ version }) => version === VERSION),
      entries: stored.filter(({ version }) => version === VERSION),
      newer: stored.filter(({ version }) => version !== VERSION).map(({ id }) => id),
    };
  }

  async filesOf(id: string): Promise<JarFiles> {
    const files = await withTimeout(get<JarFiles>(["files", id], this.#database));
    if (!files) throw new Error("It is no longer installed in this browser.");
    return files;
  }

  /** Stores all or nothing. */
  save(games: readonly { entry: JarEntry; files: JarFiles }[]): Promise<void> {
    const records = games.flatMap(({ entry, files }): [IDBValidKey, unknown][] => [
      [["entry", entry.id], { ...entry, version: VERSION }],
      [["files", entry.id], files],
    ]);
    return withTimeout(setMany(records, this.#database));
  }

  setDevice(id: string, device: string): Promise<void> {
    const change = (entry: StoredEntry | undefined) => {
      if (entry?.version !== VERSION) throw new Error("the game is no longer installed");
      return { ...entry, device };
    };
    return withTimeout(update(["entry", id], change, this.#database));
  }

  async remove(id: string, lineage: Lineage | undefined): Promise<void> {
    await withTimeout(
      delMany(
        ["entry", "files"].map((part) => [part, id]),
        this.#database,
      ),
    );
    // Afterwards, since removing a game is how room is made in a full store.
    if (lineage)
      await withTimeout(
        set(["removed", lineage.mark, lineage.suiteKey], { ...lineage, version: VERSION }, this.#database),
      );
  }
}
