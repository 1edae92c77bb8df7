import { declare } from "../../../jvm/declarations/ApiClass.ts";
import type { RecordStore } from "./RecordStore.ts";
import type { StoreListener } from "./StoreListener.ts";

/** Each method runs inside the call that made the change, once the change is made, and cannot block. */
export interface RecordListener extends StoreListener<RecordStore> {}

declare({
  java: `interface javax.microedition.rms.RecordListener
    void recordAdded(RecordStore, int) @overridable
    void recordChanged(RecordStore, int) @overridable
    void recordDeleted(RecordStore, int) @overridable`,
});
