import java.util.Hashtable;
import java.util.Vector;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** Something to step through. The tests find its lines by their comments. */
public class Main extends MIDlet implements Runnable {
  static int ticks;
  int[] scores = new int[250];
  Vector names = new Vector();
  Hashtable ages = new Hashtable();

  public void startApp() {
    names.addElement("Ada"); // start
    ages.put("Ada", new Integer(36));
    Display.getDisplay(this).setCurrent(new Canvas() {
      protected void paint(Graphics g) {
        g.fillRect(0, 0, ticks, 10);
      }

      protected void keyPressed(int code) {
        System.out.println("key " + code); // key
        repaint(); // repaint
      }
    });
    new Thread(this).start();
  }

  public void run() {
    for (char letter = 'a'; ; letter++) {
      int doubled = twice(ticks); // call
      scores[ticks++ % 250] = doubled; // store
      System.out.println(letter + " " + System.currentTimeMillis());
      try {
        Thread.sleep(400); // sleep
      } catch (InterruptedException e) {
        return;
      }
    }
  }

  static int twice(int value) {
    int result = 2 * value; // twice
    return result; // return
  }

  public void pauseApp() {}

  public void destroyApp(boolean unconditional) {}
}
