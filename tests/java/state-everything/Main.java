import java.util.*;
import javax.microedition.lcdui.*;
import javax.microedition.lcdui.game.*;
import javax.microedition.media.*;
import javax.microedition.media.control.ToneControl;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.RecordStore;

/** Keeps one of everything busy, and draws it all, so that whatever a saved state lost would show. */
public class Main extends MIDlet implements CommandListener, PlayerListener {
  static final Object LOCK = new Object();
  static long spins = Long.MIN_VALUE;
  static int ticks, passes, handovers;
  static double drift = -0.0;
  static RecordStore saves;

  private Board board;
  private final TextField name = new TextField("Name", "", 20, TextField.ANY);
  private final Form form = new Form("Settings", new Item[] {name, new Gauge("Level", true, 9, 3)});

  protected void startApp() {
    try {
      if (board != null) return;
      saves = RecordStore.openRecordStore("saves", true);
      board = new Board();
      board.addCommand(new Command("Form", Command.OK, 1));
      form.addCommand(new Command("Back", Command.BACK, 1));
      board.setCommandListener(this);
      form.setCommandListener(this);
      Display.getDisplay(this).setCurrent(board);
      new Thread(board).start();

      new Thread() {
        public void run() {
          try {
            for (; ; ) {
              for (int turn = 0; turn < 40000; turn++) spins += turn & 1;
              synchronized (LOCK) {
                LOCK.notify();
                Thread.sleep(170);
              }
            }
          } catch (Exception unexpected) {
            throw new RuntimeException(unexpected.toString());
          }
        }
      }.start();
      new Thread() {
        public void run() {
          try {
            synchronized (LOCK) {
              for (; ; handovers++) LOCK.wait();
            }
          } catch (Exception unexpected) {
            throw new RuntimeException(unexpected.toString());
          }
        }
      }.start();
      new Timer().schedule(new TimerTask() {
        public void run() {
          drift += 0.1 * ++ticks;
        }
      }, 0, 130);

      Player player = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
      player.realize();
      ((ToneControl) player.getControl("ToneControl")).setSequence(new byte[] {ToneControl.VERSION, 1, 60, 16, 64, 8});
      player.addPlayerListener(this);
      player.setLoopCount(-1);
      player.start();
    } catch (Exception unexpected) {
      throw new RuntimeException(unexpected.toString());
    }
  }

  public void playerUpdate(Player player, String event, Object data) {
    if (event.equals(END_OF_MEDIA)) passes++;
  }

  public void commandAction(Command command, Displayable from) {
    Display.getDisplay(this).setCurrent(from == form ? (Displayable) board : form);
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}

  class Board extends GameCanvas implements Runnable {
    private final Random random = new Random();
    private final Image trail = Image.createImage(64, 32);
    private final Sprite hero = new Sprite(Image.createRGBImage(new int[] {0xffff0000, 0, 0, 0xff0000ff}, 2, 2, true));
    private final Hashtable seen = new Hashtable();

    Board() {
      super(false);
    }

    protected void keyPressed(int key) {
      try {
        if (key == KEY_NUM1) saves.addRecord(new byte[] {1}, 0, 1);
      } catch (Exception unexpected) {
        throw new RuntimeException(unexpected.toString());
      }
    }

    public void run() {
      try {
        Graphics g = getGraphics();
        Graphics onTrail = trail.getGraphics();
        for (int frame = 0; ; frame++) {
          onTrail.fillRect(random.nextInt() & 63, random.nextInt() & 31, 1, 1);
          seen.put(new Integer(frame & 15), this);
          hero.move((getKeyStates() & RIGHT_PRESSED) == 0 ? 0 : 1, 0);
          g.setColor(0xffffff);
          g.fillRect(0, 0, getWidth(), getHeight());
          g.setColor(0);
          g.drawImage(trail, 0, 100, 0);
          hero.paint(g);
          g.drawString(frame + " " + ticks + " " + passes + " " + handovers + " " + seen.size(), 0, 10, 0);
          g.drawString(spins + "", 0, 30, 0);
          g.drawString(drift + " " + hashCode(), 0, 50, 0);
          g.drawString(saves.getNumRecords() + " " + name.getString() + " " + System.currentTimeMillis() % 100000, 0, 70, 0);
          flushGraphics();
          Thread.sleep(40);
        }
      } catch (Exception unexpected) {
        throw new RuntimeException(unexpected.toString());
      }
    }
  }
}
