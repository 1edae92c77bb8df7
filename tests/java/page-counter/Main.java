import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.RecordStore;

/** Counts its launches in a record store, and throws when 9 is pressed. */
public class Main extends MIDlet {
  protected void startApp() {
    try {
      RecordStore launches = RecordStore.openRecordStore("launches", true);
      launches.addRecord(new byte[1], 0, 1);
      System.out.println("launch " + launches.getNumRecords() + ", " + getAppProperty("Greeting"));
      Display.getDisplay(this).setCurrent(new Board());
    } catch (Exception unexpected) {
      throw new RuntimeException(unexpected.toString());
    }
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}
}

class Board extends Canvas {
  protected void paint(Graphics g) {
    g.setColor(0x336699);
    g.fillRect(0, 0, getWidth(), getHeight());
  }

  protected void keyPressed(int key) {
    if (key == KEY_NUM9) throw new IllegalStateException("<b>nine</b>");
  }
}
