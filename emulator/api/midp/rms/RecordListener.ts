import type { RecordStore } from "./RecordStore.ts";

/** Each method runs inside the call that made the change, once the change is made, and cannot block. */
export interface RecordListener {
  recordAdded(recordStore: RecordStore, recordId: number): void;
  recordChanged(recordStore: RecordStore, recordId: number): void;
  recordDeleted(recordStore: RecordStore, recordId: number): void;
}
