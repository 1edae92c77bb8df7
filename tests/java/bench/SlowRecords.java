import javax.microedition.rms.RecordStore;

/** Adds records one at a time, with a pause after each, as a logger does. */
public class SlowRecords implements Work {
  public int run(int count) throws Exception {
    RecordStore store = RecordStore.openRecordStore("log", true);
    int before = store.getNumRecords();
    for (int i = 0; i < count; i++) {
      store.addRecord(new byte[16], 0, 16);
      Thread.sleep(50);
    }
    return store.getNumRecords() - before;
  }
}
