import { delMany, get, promisifyRequest, setMany, update } from "idb-keyval";
import type { CatalogEntry } from "../../handset/Catalog.ts";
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
}

export interface JarFiles {
  readonly fileName: string;
  readonly jar: Uint8Array;
  readonly jad?: Uint8Array;
}

type StoredEntry = JarEntry & { version: number };

/** Installed JARs, in IndexedDB. An entry and its files have a key each, so that a listing reads no archive. */
export class JarStore {
  readonly #database = openLibrary();

  /** Entries of a newer version are left where they are, and only their ids are given. */
  async list(): Promise<{ entries: JarEntry[]; newer: string[] }> {
    const stored = await withTimeout(
      this.#database("readonly", (store) =>
        promisifyRequest<StoredEntry[]>(store.getAll(IDBKeyRange.bound(["entry"], ["entry", []]))),
      ),
    );
    return {
      entries: stored.filter(({ version }) => version === VERSION),
      newer: stored.filter(({ version }) => version !== VERSION).map(({ id }) => id),
    };
  }

  async filesOf(id: string): Promise<JarFiles> {
    const files = await withTimeout(get<JarFiles>(["files", id], this.#database));
    if (!files) throw new Error("It is no longer installed in this browser.");
    return files;
  }

  /** Stores both or neither. */
  save(entry: JarEntry, files: JarFiles): Promise<void> {
    const records: [IDBValidKey, unknown][] = [
      [["entry", entry.id], { ...entry, version: VERSION }],
      [["files", entry.id], files],
    ];
    return withTimeout(setMany(records, this.#database));
  }

  setDevice(id: string, device: string): Promise<void> {
    const change = (entry: StoredEntry | undefined) => {
      if (entry?.version !== VERSION) throw new Error("the game is no longer installed");
      return { ...entry, device };
    };
    return withTimeout(update(["entry", id], change, this.#database));
  }

  remove(id: string): Promise<void> {
    const keys = ["entry", "files"].map((part) => [part, id]);
    return withTimeout(delMany(keys, this.#database));
  }
}
