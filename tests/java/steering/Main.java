import java.util.Vector;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** It steers by exceptions, and then lets one escape at each key. */
public class Main extends MIDlet {
  static class Blocked extends RuntimeException {}

  final Vector none = new Vector();

  void lookUp() { none.elementAt(0); }

  void enter() { throw new Blocked(); }

  void move() { enter(); }

  protected void startApp() {
    for (int i = 0; i < 5000; i++) {
      try { lookUp(); } catch (Exception outside) { outside.getMessage(); }
      try { move(); } catch (Blocked blocked) { blocked.getMessage(); }
    }
    Display.getDisplay(this).setCurrent(new Canvas() {
      protected void paint(Graphics g) {}

      protected void keyPressed(int key) {
        if (key == '1') lookUp();
        else move();
      }
    });
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}
}
