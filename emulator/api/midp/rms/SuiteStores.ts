import { saveAs, saveRecordAs } from "../../../kernel/forms.ts";
import { Int } from "../../cldc/Int.ts";

/** What a store and a record take beyond their data, so that empty ones use up the quota too. */
export const STORE_OVERHEAD = 64;
const RECORD_OVERHEAD = 16;

export const MAX_NAME_LENGTH = 32;

/** Holds what the phone itself keeps for a suite. The suite is not told of it. */
export const PHONES_OWN_STORE = "\0phone";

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

/** One step from one state of a suite's stores to the next. A `put` of no record deletes it. */
export type Change = { readonly store: string } & (
  | { readonly type: "create"; readonly shared: boolean; readonly writable: boolean; readonly date: number }
  | { readonly type: "mode"; readonly shared: boolean; readonly writable: boolean }
  | { readonly type: "put"; readonly id: number; readonly record: Int8Array | undefined; readonly date: number }
  | { readonly type: "delete" }
);

export function recordSize(record: Int8Array | undefined): number {
  return record ? RECORD_OVERHEAD + record.length : 0;
}

function sizeOf({ records }: SavedStore): number {
  let size = STORE_OVERHEAD;
  for (const record of records.values()) size += recordSize(record);
  return size;
}

/** The record stores that one suite owns, with running totals of their sizes. */
export class SuiteStores {
  readonly stores = new Map<string, Store>();
  size = 0;

  constructor(
    readonly key: string,
    saved: Iterable<SavedStore> = [],
  ) {
    for (const store of saved) this.add(store);
  }

  /** Throws if the change names a store that is not there. */
  apply(change: Change): void {
    if (change.type === "create") {
      const { store: name, shared, writable, date: lastModified } = change;
      this.add({ name, shared, writable, version: 0, lastModified, nextId: 1, records: new Map() });
      return;
    }
    const store = this.stores.get(change.store);
    if (!store) throw new Error(`there is no store ${JSON.stringify(change.store)}`);
    if (change.type === "put") this.put(store, change);
    else if (change.type === "mode") Object.assign(store, { shared: change.shared, writable: change.writable });
    else {
      this.stores.delete(store.name);
      this.size -= store.size;
    }
  }

  copyWith(change: Change): SuiteStores {
    const copy = new SuiteStores(this.key, this.stores.values());
    copy.apply(change);
    return copy;
  }

  private add(saved: SavedStore): void {
    const store = { ...saved, records: new Map(saved.records), size: sizeOf(saved) };
    this.stores.set(store.name, store);
    this.size += store.size;
  }

  private put(store: Store, { id, record, date }: Change & { type: "put" }): void {
    const growth = recordSize(record) - recordSize(store.records.get(id));
    if (record) store.records.set(id, record);
    else store.records.delete(id);
    store.nextId = Math.max(store.nextId, id + 1);
    store.version = Int.add(store.version, 1);
    store.lastModified = date;
    store.size += growth;
    this.size += growth;
  }
}

saveAs("SuiteStores", SuiteStores, {
  version: 1,
  fields: { key: "string", stores: "Map<string, Store>" },
  derived: ({ stores }) => ({ size: [...stores.values()].reduce((size, store) => size + sizeOf(store), 0) }),
  check: ({ stores }) => [...stores].every(([name, store]) => name === store.name),
});

saveRecordAs<Store>("Store", {
  version: 1,
  fields: {
    name: "string",
    shared: "boolean",
    writable: "boolean",
    version: "int",
    lastModified: "finite",
    nextId: `1..${Int.MAX_VALUE}`,
    records: "Map<int, Int8Array>",
  },
  derived: (store) => ({ size: sizeOf(store) }),
  check: ({ name, nextId, records }) =>
    name.length > 0 && name.length <= MAX_NAME_LENGTH && [...records.keys()].every((id) => id > 0 && id < nextId),
});
