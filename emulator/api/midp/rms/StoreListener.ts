/** `RecordListener`, for the classes that `RecordStore` stands on. */
export interface StoreListener<RecordStore> {
  recordAdded(recordStore: RecordStore, recordId: number): void;
  recordChanged(recordStore: RecordStore, recordId: number): void;
  recordDeleted(recordStore: RecordStore, recordId: number): void;
}
