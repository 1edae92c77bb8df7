import java.io.*;
import java.util.*;
import javax.microedition.lcdui.*;
import javax.microedition.lcdui.game.*;
import javax.microedition.midlet.*;
import javax.microedition.rms.*;

/** Nobody sees this game. It does what most games do before their first frame. Run `npm run rehearsal` after a change. */
public class Rehearsal extends MIDlet {
  protected void startApp() {
    Stage stage = new Stage();
    Display.getDisplay(this).setCurrent(stage);
    new Thread(stage).start();
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}
}

interface Actor {
  void act(int[][] map, Random random);

  void draw(Graphics g);
}

class Walker implements Actor {
  private static final byte[] STEPS = {1, 0, -1, 0, 2, 0, -2, 0};
  private int x, y;
  private long distance;

  public void act(int[][] map, Random random) {
    int way = random.nextInt() >>> 29;
    switch (way) {
      case 0: x = Math.min(x + 1, 15); break;
      case 1: x = Math.max(x - 1, 0); break;
      case 2: y = (y + 1) % 16; break;
      default: distance += (long) Math.abs(STEPS[way]) << 8;
    }
    if (map[y][x] > 3 && distance / 3 > 100) map[y][x]--;
  }

  public void draw(Graphics g) {
    g.setColor(x * 16, y * 16, 128);
    g.fillRect(x * 8, y * 8, 8, 8);
    g.drawRect(x * 8, y * 8, 8, 8);
    g.drawLine(0, 0, x, y);
  }
}

class Stage extends GameCanvas implements Runnable {
  private final Vector actors = new Vector();
  private final Hashtable pictures = new Hashtable();
  private final int[][] map = new int[16][16];
  private final Random random = new Random();

  Stage() {
    super(false);
    setFullScreenMode(true);
    addCommand(new Command("Exit", Command.EXIT, 1));
  }

  private void load() throws Exception {
    DataInputStream in = new DataInputStream(getClass().getResourceAsStream("/0.png"));
    for (int row = 0; row < map.length; row++)
      for (int column = 0; column < map[row].length; column++) map[row][column] = in.readByte() & 7;
    in.close();
    for (int i = 0; i < 8; i++) {
      pictures.put(new Integer(i), Image.createImage("/" + i % 2 + ".png"));
      actors.addElement(Class.forName("Walker").newInstance());
    }
    RecordStore store = RecordStore.openRecordStore("scores", true);
    store.addRecord("0".getBytes(), 0, 1);
    store.closeRecordStore();
  }

  private synchronized void draw(Graphics g, long score) {
    g.setClip(0, 0, getWidth(), getHeight());
    for (int row = 0; row < map.length; row++)
      for (int column = 0; column < map[row].length; column++)
        g.drawImage((Image) pictures.get(new Integer(map[row][column])), column * 8, row * 8, 0);
    for (int i = 0; i < actors.size(); i++) {
      Actor actor = (Actor) actors.elementAt(i);
      for (int step = 0; step < 40; step++) actor.act(map, random);
      actor.draw(g);
    }
    new Sprite((Image) pictures.get(new Integer(0)), 8, 8).paint(g);
    g.setFont(Font.getDefaultFont());
    g.drawString("Score " + score, 0, 0, Graphics.TOP | Graphics.LEFT);
  }

  public void run() {
    try {
      load();
      for (Graphics g = getGraphics(); ; Thread.sleep(20)) {
        draw(g, System.currentTimeMillis() + getKeyStates());
        flushGraphics();
      }
    } catch (Exception error) {
      throw new RuntimeException(error.toString());
    }
  }
}
