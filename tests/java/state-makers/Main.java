import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** Leaves the objects of its handset's maker half used, and after a second draws and prints what each holds. */
public class Main extends MIDlet implements Runnable {
  private static final String[][] MAKERS = {
    {"com.nokia.mid.ui.FullCanvas", "Nokia"}, {"com.motorola.funlight.FunLight", "Motorola"},
    {"com.siemens.mp.game.Light", "Siemens"}, {"com.samsung.util.AudioClip", "Samsung"},
  };
  static final String MIDI = "MThd\0\0\0\6\0\0\0\1\0\30MTrk\0\0\0\14\0\220\74\100\140\200\74\0\0\377\57\0";

  static Display display;

  static void say(String line) {
    System.out.println(line);
  }

  protected void startApp() {
    display = Display.getDisplay(this);
    new Thread(this).start();
  }

  public void run() {
    try {
      for (int at = 0; at < MAKERS.length; at++) {
        try {
          Class.forName(MAKERS[at][0]);
        } catch (ClassNotFoundException absent) {
          continue;
        }
        Runnable maker = (Runnable) Class.forName(MAKERS[at][1]).newInstance();
        Thread.sleep(1000);
        maker.run();
      }
    } catch (Exception unexpected) {
      throw new RuntimeException(unexpected.toString());
    }
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}
}
