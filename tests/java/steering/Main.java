import java.util.Vector;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** It steers by exceptions, and then lets one escape at each key. */
public class Main extends MIDlet {
  final Vector none = new Vector();

  void lookUp(int index) { none.elementAt(index); }

  void follow(Vector vector) { vector.size(); }

  protected void startApp() {
    for (int i = 0; i < 500; i++) {
      try { lookUp(0); } catch (Exception outside) { outside.getMessage(); }
      try { follow(null); } catch (Exception nothing) { nothing.getMessage(); }
    }
    Display.getDisplay(this).setCurrent(new Canvas() {
      protected void paint(Graphics g) {}

      protected void keyPressed(int key) {
        if (key == '9') follow(null);
        else lookUp(key - '0');
      }
    });
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}
}
