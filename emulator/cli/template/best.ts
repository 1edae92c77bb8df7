import { RecordStore } from "candybar/midp";

// The best score is one record of two bytes.

export function loadBest(): number {
  const store = RecordStore.openRecordStore("best", true);
  const bytes = store.getNumRecords() > 0 ? store.getRecord(1) : null;
  store.closeRecordStore();
  return bytes ? ((bytes[0] & 0xff) << 8) | (bytes[1] & 0xff) : 0;
}

export function saveBest(best: number): void {
  const bytes = Int8Array.of(best >> 8, best);
  const store = RecordStore.openRecordStore("best", true);
  if (store.getNumRecords() > 0) store.setRecord(1, bytes, 0, bytes.length);
  else store.addRecord(bytes, 0, bytes.length);
  store.closeRecordStore();
}
