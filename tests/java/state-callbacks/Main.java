import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** Sleeps in each callback, so that a phone can be saved in the middle of it, with more events waiting. */
public class Main extends MIDlet implements Runnable {
  static {
    linger("initialiser");
  }

  private final Board board = new Board();

  static void linger(String callback) {
    try {
      Thread.sleep(200);
    } catch (InterruptedException unexpected) {
      throw new RuntimeException(unexpected.toString());
    }
    System.out.println(callback);
  }

  public Main() {
    linger("constructor");
  }

  protected void startApp() {
    linger("startApp");
    Display.getDisplay(this).setCurrent(board);
  }

  protected void pauseApp() {
    linger("pauseApp");
  }

  protected void destroyApp(boolean unconditional) {
    linger("destroyApp " + unconditional);
  }

  public void run() {
    board.repaint(5, 5, 40, 30);
    board.serviceRepaints();
    System.out.println("serviced");
  }

  class Board extends Canvas {
    int paints;

    protected void paint(Graphics g) {
      g.setColor(0x305070 * ++paints);
      g.translate(paints, 0);
      linger("paint " + g.getClipWidth());
      g.fillRect(-9, 0, 999, 999);
    }

    protected void keyPressed(int key) {
      linger("pressed " + key);
      if (key == KEY_NUM1) new Thread(Main.this).start();
      if (key == KEY_NUM2) Display.getDisplay(Main.this).setCurrent(new Form("Custom", new Item[] {new Patch()}));
      if (key != KEY_NUM3) return;
      Display.getDisplay(Main.this).callSerially(Main.this);
      linger("queued");
    }

    protected void keyRepeated(int key) {
      System.out.println("repeated " + key);
    }

    protected void keyReleased(int key) {
      System.out.println("released " + key);
    }

    protected void pointerPressed(int x, int y) {
      linger("touched " + x + "," + y);
    }

    protected void pointerReleased(int x, int y) {
      System.out.println("lifted " + x + "," + y);
    }
  }

  static class Patch extends CustomItem {
    Patch() {
      super("Patch");
    }

    protected int getMinContentWidth() {
      return 20;
    }

    protected int getMinContentHeight() {
      return 20;
    }

    protected int getPrefContentWidth(int height) {
      return 50;
    }

    protected int getPrefContentHeight(int width) {
      return 30;
    }

    protected void showNotify() {
      linger("item shown");
    }

    protected void keyPressed(int key) {
      invalidate();
      linger("item pressed " + key);
    }

    protected void paint(Graphics g, int width, int height) {
      g.setColor(0xc04020);
      g.fillRect(0, 0, width / 2, height);
      linger("item painted");
      g.drawLine(0, 0, width, height);
    }
  }
}
