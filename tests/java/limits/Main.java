import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.midlet.MIDlet;

/** Each digit goes too far in a way of its own. */
public class Main extends MIDlet {
  static Object kept;

  static int recurse(int depth) {
    try { return recurse(depth + 1) + 1; } catch (Error error) { return rethrow(error); }
  }

  static void crash(int[] array) {
    try { Thread.sleep(1); } catch (InterruptedException e) {}
    array[2] = 1;
  }

  static void exceed(int digit) {
    switch (digit) {
      case 1: kept = new int[Integer.MAX_VALUE]; break;
      case 2: kept = new byte[50000][50000]; break;
      case 3: for (;;) kept = new Object[] {kept, new byte[1 << 20]};
      case 4: for (;;) new Thread() { public void run() { try { Thread.sleep(1000000); } catch (InterruptedException e) {} } }.start();
      case 5: recurse(0); break;
      default: crash(new int[2]);
    }
  }

  protected void startApp() {
    Display.getDisplay(this).setCurrent(new Canvas() {
      protected void paint(Graphics g) {}

      protected void keyPressed(int key) {
        try {
          exceed(key - KEY_NUM0);
        } catch (Error error) {
          kept = null;
          System.out.println(error.getClass().getName());
        }
      }
    });
  }

  /** It is first called, and so compiled, when there is no stack left. */
  static int rethrow(Error error) {
    Error copy = error;
    throw copy;
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}
}
