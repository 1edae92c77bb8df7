import { RecordStore } from "candybar/midp";
import { Sketch, showing } from "../Sketch.ts";

export default showing(
  class extends Sketch {
    showNotify() {
      RecordStore.openRecordStore("save", true).addRecord(new Int8Array(300), 0, 300);
    }
  },
);
