import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;

/** The best score, kept as text in the first record of a store. */
class Best {
    static int load() {
        try {
            RecordStore store = RecordStore.openRecordStore("best", true);
            try {
                return store.getNumRecords() == 0 ? 0 : Integer.parseInt(new String(store.getRecord(1)));
            } finally {
                store.closeRecordStore();
            }
        } catch (RecordStoreException e) {
            return 0;
        }
    }

    static void save(int score) {
        byte[] bytes = String.valueOf(score).getBytes();
        try {
            RecordStore store = RecordStore.openRecordStore("best", true);
            try {
                if (store.getNumRecords() == 0) store.addRecord(bytes, 0, bytes.length);
                else store.setRecord(1, bytes, 0, bytes.length);
            } finally {
                store.closeRecordStore();
            }
        } catch (RecordStoreException e) {
            // A full phone is no reason to stop the game.
        }
    }
}
