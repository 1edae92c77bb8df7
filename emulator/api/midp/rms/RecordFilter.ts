export interface RecordFilter {
  /** An empty record arrives as null, as it does from `getRecord`. */
  matches(candidate: Int8Array | null): boolean;
}
