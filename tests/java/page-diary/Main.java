import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;

/**
 * 5 takes a step, which only the exit save stores. 1 stores a note at once, 7 goes on storing them, and 0 quits. It prints
 * what it has at each launch and at 2.
 */
public class Main extends MIDlet implements Runnable {
  private int steps;
  private boolean isStarted;

  protected void startApp() {
    if (isStarted) return;
    isStarted = true;
    tell();
    Display.getDisplay(this).setCurrent(new Board());
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {
    try {
      RecordStore.openRecordStore("exits", true).addRecord(new byte[] {(byte) steps}, 0, 1);
    } catch (RecordStoreException refusal) {
      System.out.println("exit refused");
    }
  }

  public void run() {
    while (true) {
      note(3000);
      try {
        Thread.sleep(1);
      } catch (InterruptedException never) {
      }
    }
  }

  private void note(int size) {
    try {
      System.out.println("kept " + RecordStore.openRecordStore("notes", true).addRecord(new byte[size], 0, size));
    } catch (RecordStoreException refusal) {
      System.out.println("refused");
    }
  }

  private void tell() {
    int notes = 0;
    int lastExit = -1;
    try {
      notes = RecordStore.openRecordStore("notes", false).getNumRecords();
    } catch (RecordStoreException none) {
    }
    try {
      RecordStore exits = RecordStore.openRecordStore("exits", false);
      lastExit = exits.getRecord(exits.getNumRecords())[0];
    } catch (RecordStoreException none) {
    }
    System.out.println("notes " + notes + ", last exit " + lastExit + ", steps " + steps);
  }

  private class Board extends Canvas {
    protected void paint(Graphics g) {
      g.setColor(0x336699);
      g.fillRect(0, 0, getWidth(), getHeight());
      g.setColor(0xffffff);
      g.drawString("Steps: " + steps, 8, 8, Graphics.TOP | Graphics.LEFT);
    }

    protected void keyPressed(int key) {
      if (key == KEY_NUM5) System.out.println("step " + ++steps);
      if (key == KEY_NUM1) note(1);
      if (key == KEY_NUM2) tell();
      if (key == KEY_NUM7) new Thread(Main.this).start();
      if (key == KEY_NUM0) notifyDestroyed();
      repaint();
    }
  }
}
