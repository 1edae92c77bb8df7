import { declare } from "../../../jvm/declarations/ApiClass.ts";

export interface RecordComparator {
  /** An empty record arrives as null, as it does from `getRecord`. */
  compare(rec1: Int8Array | null, rec2: Int8Array | null): number;
}

export const RecordComparator = { PRECEDES: -1, EQUIVALENT: 0, FOLLOWS: 1 } as const;

declare({
  host: RecordComparator,
  java: `interface javax.microedition.rms.RecordComparator
    int compare(byte[], byte[]) @overridable`,
});
