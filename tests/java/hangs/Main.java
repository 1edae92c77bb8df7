import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.midlet.MIDlet;

/** Each digit keeps the phone busy in a way of its own. Only 1 and 2 are hangs. */
public class Main extends MIDlet {
  static final Object LEFT = new Object(), RIGHT = new Object();

  static void lockBoth(Object first, Object second) {
    synchronized (first) {
      try { Thread.sleep(10); } catch (InterruptedException e) {}
      synchronized (second) { System.out.println("locked"); }
    }
  }

  static long timeBlends(int side) {
    int[] veil = new int[side * side];
    Graphics g = Image.createImage(side, side).getGraphics();
    long start = System.currentTimeMillis();
    for (int i = 0; i < 100; i++) g.drawRGB(veil, 0, side, 0, 0, side, side, true);
    return System.currentTimeMillis() - start;
  }

  static void press(int digit) {
    if (digit == 1) for (int i = 0; ; i++);
    if (digit == 2) {
      new Thread() { public void run() { lockBoth(RIGHT, LEFT); } }.start();
      lockBoth(LEFT, RIGHT);
    }
    if (digit == 3) new Thread() { public void run() { for (;;) timeBlends(400); } }.start();
    if (digit == 4) {
      int sum = 0;
      for (int i = 0; i < 30000000; i++) sum += i;
      System.out.println("thought");
    }
    if (digit == 5) System.out.println(timeBlends(100) + " " + timeBlends(200));
  }

  protected void startApp() {
    Display.getDisplay(this).setCurrent(new Canvas() {
      protected void paint(Graphics g) {}
      protected void keyPressed(int key) { press(key - KEY_NUM0); }
    });
  }

  protected void pauseApp() {}
  protected void destroyApp(boolean unconditional) {}
}
