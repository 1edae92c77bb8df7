import { saveAs } from "../../../kernel/forms.ts";
import { charge } from "../../../kernel/work.ts";
import { InvalidRecordIDException, RecordStoreNotOpenException } from "./exceptions.ts";
import type { RecordStores } from "./RecordStores.ts";
import type { StoreListener } from "./StoreListener.ts";
import type { Store, SuiteStores } from "./SuiteStores.ts";

/** A store from its first open to its last close. Opening it again makes a new one, so old references stay closed. */
export class OpenStore {
  openCount = 0;
  readonly listeners = new Set<StoreListener<object>>();
  /** The indexes of the enumerations that are kept updated. */
  readonly indexes = new Set<Record<"add" | "change" | "remove", (id: number) => void>>();

  constructor(
    readonly all: RecordStores,
    readonly owner: SuiteStores,
    readonly store: Store,
  ) {}

  get isOpen(): boolean {
    return this.openCount > 0;
  }

  get isOwn(): boolean {
    return this.owner === this.all.own;
  }

  requireOpen(): this {
    if (!this.isOpen) throw new RecordStoreNotOpenException(`record store "${this.store.name}" is closed`);
    return this;
  }

  record(id: number): Int8Array {
    const record = this.requireOpen().store.records.get(id);
    if (!record) throw new InvalidRecordIDException(`record store "${this.store.name}" has no record ${id}`);
    return record;
  }

  /** A record as a MIDlet receives it: a copy, or null if it is empty. */
  copyOf(id: number): Int8Array | null {
    const record = this.record(id);
    charge("byte", record.length);
    return record.length > 0 ? record.slice() : null;
  }
}

saveAs("OpenStore", OpenStore, {
  version: 1,
  fields: {
    all: "RecordStores",
    owner: "SuiteStores",
    store: "Store",
    openCount: "count",
    listeners: "Set<RecordListener>",
    indexes: "Set<RecordIndex>",
  },
  check: ({ isOpen, owner, store }) => !isOpen || owner.stores.get(store.name) === store,
});
