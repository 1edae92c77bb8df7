import { RecordStore, RecordStoreException } from "candybar/midp";

const RECORD_ID = 1;
const VERSION = 1;

/** The one record of a store, behind a version byte. A record that could not be read is never overwritten. */
export class SavedRecord {
  private writable = true;

  constructor(private readonly storeName: string) {}

  /** `decode` returns null for bytes that make no sense. So does this, and also when nothing is saved. */
  read<Value>(decode: (bytes: Uint8Array) => Value | null): Value | null {
    let value: Value | null = null;
    this.writable = this.withStore((store) => {
      if (store.getNumRecords() === 0) return true;
      const record = store.getRecord(RECORD_ID);
      if (record?.[0] === VERSION) value = decode(Uint8Array.from(record.subarray(1)));
      return value !== null;
    });
    return value;
  }

  /** Returns whether the bytes were stored. If not, the old record stands. */
  write(bytes: readonly number[]): boolean {
    if (!this.writable) return false;
    const record = Int8Array.from([VERSION, ...bytes]);
    return this.withStore((store) => {
      if (store.getNumRecords() === 0) store.addRecord(record, 0, record.length);
      else store.setRecord(RECORD_ID, record, 0, record.length);
      return true;
    });
  }

  private withStore(use: (store: RecordStore) => boolean): boolean {
    try {
      const store = RecordStore.openRecordStore(this.storeName, true);
      try {
        return use(store);
      } finally {
        store.closeRecordStore();
      }
    } catch (error) {
      if (error instanceof RecordStoreException) return false;
      throw error;
    }
  }
}
