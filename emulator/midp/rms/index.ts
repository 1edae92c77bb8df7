export * from "./exceptions.ts";
export { RecordComparator } from "./RecordComparator.ts";
export type { RecordEnumeration } from "./RecordEnumeration.ts";
export type { RecordFilter } from "./RecordFilter.ts";
export type { RecordListener } from "./RecordListener.ts";
export { RecordStore } from "./RecordStore.ts";
