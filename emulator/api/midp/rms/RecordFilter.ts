import { declare } from "../../../jvm/declarations/ApiClass.ts";

export interface RecordFilter {
  /** An empty record arrives as null, as it does from `getRecord`. */
  matches(candidate: Int8Array | null): boolean;
}

declare({
  java: `interface javax.microedition.rms.RecordFilter
    boolean matches(byte[]) @overridable`,
});
