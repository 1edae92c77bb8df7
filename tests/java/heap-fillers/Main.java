import java.io.ByteArrayOutputStream;
import java.util.Hashtable;
import java.util.Vector;
import javax.microedition.lcdui.Image;
import javax.microedition.midlet.MIDlet;

/** Fills the heap in the way that the descriptor's Way names, holding on by a local alone, and prints how far it got. */
public class Main extends MIDlet implements Runnable {
  static class Link {
    final Object next;
    Link(Object next) { this.next = next; }
  }

  private int made;

  private void fill(String way) throws InterruptedException {
    Object chain = null;
    Vector vector = new Vector();
    Hashtable table = new Hashtable();
    String page = new String(new char[1000]);
    if (way.equals("arrays")) for (;; made++) chain = new Object[] {chain};
    if (way.equals("objects")) for (;; made++) chain = new Link(chain);
    if (way.equals("boxes")) for (;; made++) table.put(new Integer(made), page);
    if (way.equals("strings")) for (;; made++) vector.addElement(page + made);
    if (way.equals("images")) for (;; made++) vector.addElement(Image.createImage(512, 512));
    if (way.equals("streams")) for (;; made++) vector.addElement(new ByteArrayOutputStream(1 << 20));
    if (way.equals("naps")) for (;; made++, Thread.sleep(20)) vector.addElement(new byte[1 << 20]);
    if (way.equals("garbage")) for (; made < 2000; made++) chain = new byte[1 << 20];
    if (way.equals("stubborn")) {
      for (;;) try { vector.addElement(new byte[1 << 20]); } catch (OutOfMemoryError ignored) {}
    }
  }

  public void run() {
    try {
      fill(getAppProperty("Way"));
      System.out.println("room " + made);
    } catch (OutOfMemoryError error) {
      System.out.println("full " + made);
    } catch (InterruptedException error) {}
  }

  protected void startApp() { new Thread(this).start(); }
  protected void pauseApp() {}
  protected void destroyApp(boolean unconditional) {}
}
