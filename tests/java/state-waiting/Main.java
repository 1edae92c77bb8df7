import java.io.*;
import java.util.*;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.*;

/** For its first second, the library waits for Java on several threads, and holds what version 1 could not. */
public class Main extends MIDlet {
  static void awaitTheSecond() {
    try {
      while (System.currentTimeMillis() < start + 1000) Thread.sleep(50);
    } catch (InterruptedException e) {
      throw new RuntimeException("woken");
    }
  }

  static final long start = System.currentTimeMillis();
  final String label = new String("Go");
  final Command command = new Command(label, Command.OK, 1);
  final StringBuffer buffer = new StringBuffer();
  final InterruptedIOException interruption = new InterruptedIOException("cut");
  final Date date = new Date(Long.MAX_VALUE - 1);
  final AlertType silent = new AlertType() {};
  final int hash = label.hashCode() ^ System.identityHashCode(command);

  static class Key {
    public int hashCode() { return 1; }
    public boolean equals(Object other) { awaitTheSecond(); return true; }
  }

  static class Drip extends InputStream {
    int count;
    public int read() { if (++count == 4) awaitTheSecond(); return count <= 2 ? 3 * (count - 1) : 'a' + count; }
  }

  static class Sorter implements RecordComparator {
    public int compare(byte[] one, byte[] other) { awaitTheSecond(); return other[0] - one[0]; }
  }

  static class Patch extends CustomItem {
    Patch() { super("Patch"); }
    protected int getMinContentWidth() { return 10; }
    protected int getMinContentHeight() { return 10; }
    protected int getPrefContentWidth(int height) { awaitTheSecond(); return 40; }
    protected int getPrefContentHeight(int width) { return 30; }
    protected void paint(Graphics g, int width, int height) { g.fillArc(0, 0, width, height, 0, 270); }
  }

  class Worker extends Thread {
    final int job;
    Worker(int job) { this.job = job; }

    public void run() {
      try {
        System.out.println(job == 0 ? lookUp() : job == 1 ? new DataInputStream(new Drip()).readUTF() : sort());
      } catch (Exception e) {
        System.out.println(e);
      }
    }
  }

  String lookUp() {
    Hashtable table = new Hashtable();
    table.put(new Key(), "found");
    return table.get(new Key()) + " " + (command.getLabel() == label) + " " + (label == "Go") + " " + buffer.charAt(2000)
        + " " + interruption.bytesTransferred + " " + date.getTime()
        + " " + (hash == (label.hashCode() ^ System.identityHashCode(command)));
  }

  String sort() throws RecordStoreException {
    RecordStore store = RecordStore.openRecordStore("sorted", true);
    for (int at = 1; at <= 3; at++) store.addRecord(new byte[] {(byte) at}, 0, 1);
    return "first " + store.enumerateRecords(null, new Sorter(), false).nextRecordId();
  }

  protected void startApp() {
    for (int at = 0; at < 3000; at++) buffer.append((char) ('a' + at % 26));
    buffer.setCharAt(2000, '!');
    interruption.bytesTransferred = 12;
    for (int job = 0; job < 3; job++) new Worker(job).start();
    Form form = new Form("Waiting", new Item[] {new Patch()});
    form.addCommand(command);
    Display.getDisplay(this).setCurrent(form);
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}
}
