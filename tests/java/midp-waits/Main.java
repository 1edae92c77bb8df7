import java.util.Hashtable;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.*;

/** MIDP calls code that sleeps, or waits for a key. It also hands strings back. */
public class Main extends MIDlet implements Runnable, RecordListener, RecordComparator, RecordFilter {
  final Object gate = new Object();

  static void nap() {
    try { Thread.sleep(10); } catch (InterruptedException e) { System.out.println("woken"); }
  }

  public void startApp() {
    Display.getDisplay(this).setCurrent(new Canvas() {
      protected void paint(Graphics g) {}
      protected void keyPressed(int code) {
        System.out.println("key");
        synchronized (gate) { gate.notify(); }
      }
    });
    new Thread(this).start();
  }

  public void run() {
    try {
      keepStrings();
      useRecords();
      Hashtable table = new Hashtable();
      table.put(new Object() {
        public int hashCode() {
          synchronized (gate) {
            try { gate.wait(); } catch (InterruptedException e) { System.out.println("woken"); }
          }
          return 1;
        }
      }, "value");
      System.out.println("put " + table.size());
      showItem();
    } catch (Exception e) {
      e.printStackTrace();
    }
  }

  void keepStrings() {
    String made = new String("Play");
    List list = new List(made, List.IMPLICIT, new String[] { made, "Exit" }, null);
    StringItem item = new StringItem(made, "");
    for (int count = 0; count < 100; count++) item.setText("score " + count);
    Command command = new Command(made, Command.OK, 1);
    TextBox box = new TextBox(null, "abc", 9, TextField.ANY);
    nap();
    System.out.println("kept " + (list.getString(0) == made && list.getString(1) == "Exit" && list.getTitle() == made)
        + " " + (item.getLabel() == made && command.getLabel() == made && command.getLabel() != "Play")
        + ", typed " + (box.getString() == "abc"));
  }

  void useRecords() throws RecordStoreException {
    RecordStore store = RecordStore.openRecordStore("waits", true);
    RecordEnumeration kept = store.enumerateRecords(this, this, true);
    store.addRecordListener(this);
    byte[] values = { 5, 0, 3, 9 };
    for (int at = 0; at < values.length; at++) store.addRecord(values, at, 1);
    store.setRecord(1, values, 3, 1);
    RecordEnumeration fresh = store.enumerateRecords(this, this, false);
    String order = "";
    while (kept.hasNextElement()) order += kept.nextRecordId() + "=" + fresh.nextRecordId() + " ";
    System.out.println(order + "of " + store.getNumRecords());
  }

  void showItem() {
    CustomItem item = new CustomItem(null) {
      protected int getMinContentWidth() { nap(); return 20; }
      protected int getMinContentHeight() { nap(); return 20; }
      protected int getPrefContentWidth(int height) { nap(); return 40; }
      protected int getPrefContentHeight(int width) { nap(); return 30; }
      protected boolean traverse(int direction, int width, int height, int[] sight) {
        nap();
        System.out.println("traversed");
        return true;
      }
      protected void sizeChanged(int width, int height) { System.out.println(width + "x" + height); }
      protected void paint(Graphics g, int width, int height) { g.fillRect(0, 0, width, height); }
    };
    Display.getDisplay(this).setCurrent(new Form("Form", new Item[] { item }));
  }

  public boolean matches(byte[] record) { nap(); return record[0] > 0; }
  public int compare(byte[] a, byte[] b) { nap(); return a[0] < b[0] ? PRECEDES : a[0] > b[0] ? FOLLOWS : EQUIVALENT; }
  public void recordAdded(RecordStore store, int id) { nap(); System.out.println("added " + id); }
  public void recordChanged(RecordStore store, int id) { nap(); System.out.println("changed " + id); }
  public void recordDeleted(RecordStore store, int id) {}
  public void pauseApp() {}
  public void destroyApp(boolean unconditional) {}
}
