import { declare } from "../../../jvm/declarations/ApiClass.ts";
import {
  ArrayIndexOutOfBoundsException,
  IllegalArgumentException,
  SecurityException,
} from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { once } from "../../../kernel/journal.ts";
import { charge } from "../../../kernel/work.ts";
import { asInt } from "../../cldc/arguments.ts";
import { Int } from "../../cldc/Int.ts";
import { Phone } from "../Phone.ts";
import { RecordStoreException, RecordStoreFullException, RecordStoreNotFoundException } from "./exceptions.ts";
import { OpenStore } from "./OpenStore.ts";
import type { RecordComparator } from "./RecordComparator.ts";
import { RecordEnumeration } from "./RecordEnumeration.ts";
import type { RecordFilter } from "./RecordFilter.ts";
import { RecordIndex } from "./RecordIndex.ts";
import { RECORD_STORES } from "./RecordStores.ts";
import type { StoreListener } from "./StoreListener.ts";
import {
  MAX_NAME_LENGTH,
  PHONES_OWN_STORE,
  recordSize,
  STORE_OVERHEAD,
  type Store,
  type SuiteStores,
} from "./SuiteStores.ts";
import { unblocked } from "./unblocked.ts";

type Bytes = Int8Array | Uint8Array;

export class RecordStore {
  static readonly AUTHMODE_PRIVATE = 0;
  static readonly AUTHMODE_ANY = 1;

  /** @internal */
  readonly [internal]: OpenStore;

  private constructor(open: OpenStore) {
    this[internal] = open;
  }

  static openRecordStore(name: string, createIfNecessary: boolean): RecordStore;
  static openRecordStore(name: string, createIfNecessary: boolean, authmode: number, writable: boolean): RecordStore;
  static openRecordStore(name: string, vendorName: string, suiteName: string): RecordStore;
  static openRecordStore(
    name: string,
    ...rest: [create: boolean, authmode?: number, writable?: boolean] | [vendorName: string, suiteName: string]
  ): RecordStore {
    if (!name || name.length > MAX_NAME_LENGTH) {
      throw new IllegalArgumentException(`a record store's name must have 1 to ${MAX_NAME_LENGTH} characters`);
    }
    const all = RECORD_STORES.current();
    const owner = namesSuite(rest)
      ? all.ofSuite(notNull(rest[0], "vendorName"), notNull(rest[1], "suiteName"))
      : all.own;
    if (!namesSuite(rest) && rest[0] && !owner.stores.has(name)) createStore(name, rest[1], rest[2]);

    const store = findStore(owner, name);
    if (owner !== all.own && !store.shared)
      throw new SecurityException(`record store "${name}" is private to its suite`);
    const recordStore =
      (all.open.get(store) as RecordStore | undefined) ?? new RecordStore(new OpenStore(all, owner, store));
    all.open.set(store, recordStore);
    recordStore[internal].openCount++;
    return recordStore;
  }

  static deleteRecordStore(name: string): void {
    const all = RECORD_STORES.current();
    if (all.open.has(findStore(all.own, name))) throw new RecordStoreException(`record store "${name}" is still open`);
    all.change(all.own, { type: "delete", store: name });
  }

  static listRecordStores(): string[] | null {
    const names = [...RECORD_STORES.current().own.stores.keys()].filter((name) => name !== PHONES_OWN_STORE);
    return names.length > 0 ? names : null;
  }

  setMode(authmode: number, writable: boolean): void {
    const { all, owner, store, isOwn } = this[internal].requireOpen();
    if (!isOwn) throw new SecurityException(`only its own suite can set the mode of record store "${store.name}"`);
    const shared = isShared(asInt(authmode, "RecordStore.setMode"));
    all.change(owner, { type: "mode", store: store.name, shared, writable: Boolean(writable) });
  }

  closeRecordStore(): void {
    const open = this[internal].requireOpen();
    if (--open.openCount > 0) return;
    open.listeners.clear();
    open.indexes.clear();
    open.all.open.delete(open.store);
  }

  getName(): string {
    return this[internal].requireOpen().store.name;
  }

  getVersion(): number {
    return this[internal].requireOpen().store.version;
  }

  getNumRecords(): number {
    return this[internal].requireOpen().store.records.size;
  }

  getSize(): number {
    return this[internal].requireOpen().store.size;
  }

  getSizeAvailable(): number {
    const { all, owner } = this[internal].requireOpen();
    return all.roomIn(owner);
  }

  getLastModified(): number {
    return this[internal].requireOpen().store.lastModified;
  }

  getNextRecordID(): number {
    return this[internal].requireOpen().store.nextId;
  }

  addRecordListener(listener: StoreListener<RecordStore>): void {
    if (listener) this[internal].listeners.add(listener);
  }

  removeRecordListener(listener: StoreListener<RecordStore>): void {
    this[internal].listeners.delete(listener);
  }

  addRecord(data: Bytes | null, offset: number, numBytes: number): number {
    const id = once(() => {
      const { nextId, name } = requireWritable(this).store;
      if (nextId === Int.MAX_VALUE) throw new RecordStoreFullException(`record store "${name}" has run out of ids`);
      write(this, nextId, copyRange(data, offset, numBytes, "RecordStore.addRecord"));
      return nextId;
    });
    announce(this, "add", "recordAdded", id);
    return id;
  }

  setRecord(recordId: number, newData: Bytes | null, offset: number, numBytes: number): void {
    const id = asInt(recordId, "RecordStore.setRecord");
    once(() => {
      requireWritable(this).record(id);
      write(this, id, copyRange(newData, offset, numBytes, "RecordStore.setRecord"));
    });
    announce(this, "change", "recordChanged", id);
  }

  deleteRecord(recordId: number): void {
    const id = asInt(recordId, "RecordStore.deleteRecord");
    once(() => {
      requireWritable(this).record(id);
      write(this, id, undefined);
    });
    announce(this, "remove", "recordDeleted", id);
  }

  getRecordSize(recordId: number): number {
    return this[internal].record(asInt(recordId, "RecordStore.getRecordSize")).length;
  }

  getRecord(recordId: number): Int8Array | null;
  getRecord(recordId: number, buffer: Bytes, offset: number): number;
  getRecord(recordId: number, buffer?: Bytes, offset = 0): Int8Array | null | number {
    const id = asInt(recordId, "RecordStore.getRecord");
    if (buffer === undefined) return this[internal].copyOf(id);
    const record = this[internal].record(id);
    const start = asInt(offset, "RecordStore.getRecord");
    checkRange(notNull(buffer, "buffer"), start, record.length);
    charge("byte", record.length);
    buffer.set(record, start);
    return record.length;
  }

  enumerateRecords(
    filter: RecordFilter | null,
    comparator: RecordComparator | null,
    keepUpdated: boolean,
  ): RecordEnumeration {
    const open = this[internal].requireOpen();
    const index = new RecordIndex(open, filter, comparator);
    index.rebuild();
    if (keepUpdated) open.indexes.add(index);
    return new RecordEnumeration(index);
  }
}

/** Tells the form that names another suite by its length, since a vendor may be null. */
function namesSuite(rest: readonly unknown[]): rest is [vendorName: string, suiteName: string] {
  return rest.length === 2;
}

function isShared(authmode: number): boolean {
  if (authmode !== RecordStore.AUTHMODE_PRIVATE && authmode !== RecordStore.AUTHMODE_ANY) {
    throw new IllegalArgumentException(`authmode ${authmode} is neither AUTHMODE_PRIVATE nor AUTHMODE_ANY`);
  }
  return authmode === RecordStore.AUTHMODE_ANY;
}

function createStore(name: string, authmode: number = RecordStore.AUTHMODE_PRIVATE, writable = false): void {
  const all = RECORD_STORES.current();
  const { date } = Phone.current();
  const mode = { shared: isShared(asInt(authmode, "RecordStore.openRecordStore")), writable: Boolean(writable) };
  all.requireRoom(all.own, STORE_OVERHEAD);
  all.change(all.own, { type: "create", store: name, ...mode, date });
}

function findStore(owner: SuiteStores, name: string): Store {
  const store = owner.stores.get(name);
  if (!store) throw new RecordStoreNotFoundException(`there is no record store "${name}"`);
  return store;
}

function requireWritable(recordStore: RecordStore): OpenStore {
  const open = recordStore[internal].requireOpen();
  const { name, writable } = open.store;
  if (!open.isOwn && !writable) throw new SecurityException(`record store "${name}" is read-only to other suites`);
  return open;
}

function checkRange(bytes: Bytes, start: number, count: number): void {
  if (start < 0 || count < 0 || start + count > bytes.length) {
    throw new ArrayIndexOutOfBoundsException(`${count} bytes at offset ${start} in an array of ${bytes.length}`);
  }
}

function copyRange(data: Bytes | null, offset: number, numBytes: number, member: string): Int8Array {
  const start = asInt(offset, member);
  const count = asInt(numBytes, member);
  if (count === 0) return new Int8Array(0);
  const bytes = notNull(data, "data");
  checkRange(bytes, start, count);
  return new Int8Array(bytes.subarray(start, start + count));
}

function write(recordStore: RecordStore, id: number, record: Int8Array | undefined): void {
  const { all, owner, store } = recordStore[internal];
  all.requireRoom(owner, recordSize(record) - recordSize(store.records.get(id)));
  charge("byte", recordSize(record));
  all.change(owner, { type: "put", store: store.name, id, record, date: Phone.current().date });
}

function announce(
  store: RecordStore,
  edit: "add" | "change" | "remove",
  method: keyof StoreListener<RecordStore>,
  id: number,
): void {
  const { indexes, listeners } = store[internal];
  for (const index of once(() => [...indexes])) once(() => index[edit](id));
  for (const listener of once(() => [...listeners])) unblocked(method, listener[method](store, id));
}

declare({
  host: RecordStore,
  java: `class javax.microedition.rms.RecordStore
    static void deleteRecordStore(String) throws RecordStoreException, RecordStoreNotFoundException
    static RecordStore openRecordStore(String, boolean) throws RecordStoreException, RecordStoreFullException, RecordStoreNotFoundException
    static RecordStore openRecordStore(String, boolean, int, boolean) throws RecordStoreException, RecordStoreFullException, RecordStoreNotFoundException @api(MIDP 2.0)
    static RecordStore openRecordStore(String, String, String) throws RecordStoreException, RecordStoreNotFoundException @api(MIDP 2.0)
    static String[] listRecordStores()
    void setMode(int, boolean) throws RecordStoreException @api(MIDP 2.0)
    void closeRecordStore() throws RecordStoreNotOpenException, RecordStoreException
    String getName() throws RecordStoreNotOpenException
    int getVersion() throws RecordStoreNotOpenException
    int getNumRecords() throws RecordStoreNotOpenException
    int getSize() throws RecordStoreNotOpenException
    int getSizeAvailable() throws RecordStoreNotOpenException
    long getLastModified() throws RecordStoreNotOpenException
    void addRecordListener(RecordListener)
    void removeRecordListener(RecordListener)
    int getNextRecordID() throws RecordStoreNotOpenException, RecordStoreException
    synchronized int addRecord(byte[], int, int) throws RecordStoreNotOpenException, RecordStoreException, RecordStoreFullException @waits
    synchronized void deleteRecord(int) throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException @waits
    int getRecordSize(int) throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException
    int getRecord(int, byte[], int) throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException
    byte[] getRecord(int) throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException
    synchronized void setRecord(int, byte[], int, int) throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException, RecordStoreFullException @waits
    RecordEnumeration enumerateRecords(RecordFilter, RecordComparator, boolean) throws RecordStoreNotOpenException @waits`,
  saved: { version: 1, fields: { [internal]: "OpenStore" } },
});
