import javax.microedition.rms.RecordEnumeration;
import javax.microedition.rms.RecordStore;

/** Writes records to a new store, and reads them back. */
public class Records implements Work {
  public int run(int count) throws Exception {
    if (RecordStore.listRecordStores() != null) RecordStore.deleteRecordStore("scores");
    RecordStore store = RecordStore.openRecordStore("scores", true);
    for (int i = 0; i < count; i++) store.addRecord(new byte[16], 0, 16);
    int bytes = 0;
    for (RecordEnumeration all = store.enumerateRecords(null, null, false); all.hasNextElement(); ) {
      bytes += all.nextRecord().length;
    }
    store.closeRecordStore();
    return bytes / 16;
  }
}
