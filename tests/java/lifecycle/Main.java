import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.midlet.MIDlet;

/** Its startApp is two classes up, and its threads spin without ever sleeping. */
public class Main extends Middle {}

abstract class Middle extends Base {}

abstract class Base extends MIDlet implements Runnable {
  boolean pressed;

  protected final void startApp() {
    System.out.println("started");
    Display.getDisplay(this).setCurrent(new Canvas() {
      protected void paint(Graphics g) {}

      protected void keyPressed(int key) {
        pressed = key == KEY_NUM5;
      }
    });
    new Thread(this).start();
  }

  public void run() {
    long end = System.currentTimeMillis() + 100;
    while (System.currentTimeMillis() < end) {}
    System.out.println("time passed");
    while (!pressed) {}
    System.out.println("pressed");
    while (pressed) Thread.yield();
    System.out.println("pressed another");
    for (;;) {}
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {
    System.out.println("destroyed");
  }
}
