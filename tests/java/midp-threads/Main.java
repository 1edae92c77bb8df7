import java.util.Timer;
import java.util.TimerTask;
import javax.microedition.lcdui.*;
import javax.microedition.media.*;
import javax.microedition.media.control.ToneControl;
import javax.microedition.midlet.MIDlet;

/** Each digit starts one way in which games use threads and locks. */
public class Main extends MIDlet {
  Board board;

  protected void startApp() {
    board = new Board();
    Display.getDisplay(this).setCurrent(board);
    // Long enough for a thread's turn to end several times.
    for (long end = System.currentTimeMillis() + 100; System.currentTimeMillis() < end; ) {}
    board.title = "ready";
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {
    for (;;) {}
  }

  static void say(String text) {
    System.out.println(text);
  }

  class Board extends Canvas implements PlayerListener {
    String title;
    int paints;
    int lastKey;
    boolean isUpdating;
    boolean paintThrows;

    protected synchronized void paint(Graphics g) {
      if (paints++ == 0) say("first paint: " + title.toString());
      if (!paintThrows) return;
      paintThrows = false;
      throw new IllegalStateException("from paint");
    }

    protected synchronized void keyPressed(int key) {
      super.keyPressed(key);
      lastKey = key;
      if (key == KEY_NUM1) paintUnderLock();
      if (key == KEY_NUM2) paintFromCallback();
      if (key == KEY_NUM3) playUnderLock();
      if (key == KEY_NUM4) throwEverywhere();
      if (key == KEY_NUM5) timeDrawing();
      if (key == KEY_NUM6) spin();
      if (key == KEY_NUM0) say("paints " + paints + (isUpdating ? ", in the middle of an update" : ""));
    }

    void paintUnderLock() {
      new Thread() {
        public void run() {
          for (;;) {
            synchronized (Board.this) {
              isUpdating = true;
              repaint();
              serviceRepaints();
              isUpdating = false;
            }
          }
        }
      }.start();
    }

    void paintFromCallback() {
      int before = paints;
      for (int count = 0; count < 100; count++) repaint();
      serviceRepaints();
      serviceRepaints();
      say("painted " + (paints - before));
    }

    void playUnderLock() {
      new Thread() {
        public void run() {
          try {
            Player player = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
            player.realize();
            ((ToneControl) player.getControl("ToneControl")).setSequence(new byte[] {-2, 1, 60, 8});
            player.addPlayerListener(Board.this);
            synchronized (Board.this) {
              player.start();
              Thread.sleep(50);
              say("unlocking");
            }
            while (player.getState() == Player.STARTED) {}
            Thread.sleep(10);
            player.close();
          } catch (Exception unexpected) {
            throw new RuntimeException(unexpected.toString());
          }
        }
      }.start();
    }

    public synchronized void playerUpdate(Player player, String event, Object data) {
      say(event == CLOSED ? "closed " + data : event + " " + ((Long) data).longValue());
    }

    void throwEverywhere() {
      paintThrows = true;
      repaint();
      Timer timer = new Timer();
      timer.schedule(new TimerTask() {
        public void run() {
          throw new IllegalStateException("from a task");
        }
      }, 10, 10);
      timer.schedule(new TimerTask() {
        int runs;

        public void run() {
          repaint();
          if (++runs == 3) say("cancelled " + cancel());
        }
      }, 100, 100);
    }

    void spin() {
      new Thread() {
        public void run() {
          while (lastKey != KEY_NUM7) {}
          say("saw the field");
          for (long end = System.currentTimeMillis() + 200; System.currentTimeMillis() < end; ) {}
          say("saw the clock");
          while (lastKey != KEY_NUM8) Thread.yield();
          say("yielded");
        }
      }.start();
    }

    void timeDrawing() {
      new Thread() {
        public void run() {
          Graphics g = Image.createImage(8, 8).getGraphics();
          long start = System.currentTimeMillis();
          for (int count = 0; count < 20000; count++) g.fillRect(0, 0, 8, 8);
          long drawn = System.currentTimeMillis();
          for (int count = 0; count < 500; count++) repaint();
          say((drawn - start) + " " + (System.currentTimeMillis() - drawn));
        }
      }.start();
    }
  }
}
