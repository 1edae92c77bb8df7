/** What a store and a record take beyond their data, so that empty ones use up the quota too. */
export const STORE_OVERHEAD = 64;
const RECORD_OVERHEAD = 16;

export const MAX_NAME_LENGTH = 32;

/** What outlasts a run of one record store. */
export interface SavedStore {
  readonly name: string;
  /** Whether other suites may open it. */
  shared: boolean;
  /** Whether those suites may also change it. */
  writable: boolean;
  version: number;
  lastModified: number;
  nextId: number;
  /** In order of id. */
  readonly records: Map<number, Int8Array>;
}

export interface Store extends SavedStore {
  size: number;
}

export function recordSize(record: Int8Array | undefined): number {
  return record ? RECORD_OVERHEAD + record.length : 0;
}

/** The record stores that one suite owns, with running totals of their sizes. */
export class SuiteStores {
  readonly stores = new Map<string, Store>();
  size = 0;

  constructor(readonly key: string) {}

  add(saved: SavedStore): Store {
    const store = { ...saved, size: STORE_OVERHEAD };
    for (const record of saved.records.values()) store.size += recordSize(record);
    this.stores.set(store.name, store);
    this.size += store.size;
    return store;
  }

  remove(store: Store): void {
    this.stores.delete(store.name);
    this.size -= store.size;
  }

  /** Adds or replaces a record, or deletes it if `record` is undefined. */
  put(store: Store, id: number, record: Int8Array | undefined): void {
    const growth = recordSize(record) - recordSize(store.records.get(id));
    if (record) store.records.set(id, record);
    else store.records.delete(id);
    store.nextId = Math.max(store.nextId, id + 1);
    store.size += growth;
    this.size += growth;
  }
}
