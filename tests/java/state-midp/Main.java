import java.io.*;
import javax.microedition.lcdui.*;
import javax.microedition.lcdui.game.*;
import javax.microedition.media.*;
import javax.microedition.media.control.*;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.*;

/** Leaves graphics, layers, record stores and players half used, and after a second draws and prints what each holds. */
public class Main extends MIDlet implements Runnable, RecordListener, RecordFilter, RecordComparator, PlayerListener {
  private final Board canvas = new Board();

  static class Board extends GameCanvas {
    Board() {
      super(true);
    }

    Graphics buffer() {
      return getGraphics();
    }
  }

  static void say(String line) {
    System.out.println(line);
  }

  protected void startApp() {
    canvas.setFullScreenMode(true);
    Display.getDisplay(this).setCurrent(canvas);
    new Thread(this).start();
  }

  public void run() {
    try {
      Runnable[] parts = {new Layers(), new Records(), new Sounds()};
      Thread.sleep(1000);
      for (int at = 0; at < parts.length; at++) parts[at].run();
      for (; ; ) canvas.flushGraphics(0, 0, 120, 100);
    } catch (Exception unexpected) {
      throw new RuntimeException(unexpected.toString());
    }
  }

  class Layers implements Runnable {
    final Graphics screen = canvas.buffer();
    final Image sheet = Image.createImage(32, 16), frozen, translucent;
    final Graphics pen = sheet.getGraphics();
    final Font font = Font.getFont(Font.FACE_MONOSPACE, Font.STYLE_BOLD | Font.STYLE_UNDERLINED, Font.SIZE_LARGE);
    final Sprite hero, hidden;
    final TiledLayer tiles;
    final LayerManager layers = new LayerManager();

    Layers() {
      for (int at = 0; at < 8; at++) {
        pen.setColor(0x3f1f77 * (at + 1));
        pen.fillTriangle(at % 4 * 8, at / 4 * 8, at % 4 * 8 + 7, at / 4 * 8, at % 4 * 8, at / 4 * 8 + 5);
      }
      frozen = Image.createImage(sheet, 0, 0, 32, 16, Sprite.TRANS_MIRROR);
      translucent = Image.createRGBImage(new int[] {0x80ff0000, 0, 0xff00ff00, 0x400000ff}, 2, 2, true);
      hero = new Sprite(frozen, 8, 8);
      hero.setFrameSequence(new int[] {5, 2, 7});
      hero.nextFrame();
      hero.defineReferencePixel(1, 2);
      hero.defineCollisionRectangle(1, 1, 3, 4);
      hero.setTransform(Sprite.TRANS_ROT90);
      hero.setRefPixelPosition(30, 20);
      hidden = new Sprite(hero) {};
      hidden.setVisible(false);
      tiles = new TiledLayer(5, 4, sheet, 8, 8);
      tiles.fillCells(0, 0, 5, 3, 2);
      tiles.setCell(1, 1, tiles.createAnimatedTile(6));
      tiles.move(3, 4);
      layers.append(hero);
      layers.append(tiles);
      layers.insert(hidden, 0);
      layers.setViewWindow(2, 3, 36, 30);
      pen.translate(3, 2);
      pen.setClip(0, 0, 9, 5);
      screen.setColor(0x2040c0);
      screen.drawString("before", 0, 60, 0);
      screen.setFont(font);
      screen.setStrokeStyle(Graphics.DOTTED);
      screen.translate(4, 5);
      screen.clipRect(0, 0, 100, 90);
    }

    public void run() {
      pen.fillRect(-9, -9, 40, 40);
      layers.paint(screen, 0, 0);
      screen.drawImage(sheet, 50, 0, 0);
      screen.drawImage(frozen, 50, 20, 0);
      screen.drawImage(translucent, 50, 40, 0);
      screen.drawLine(0, 45, 200, 50);
      screen.drawString("after", 0, 70, 0);
      say("keys " + canvas.getKeyStates() + " " + sheet.isMutable() + " " + frozen.isMutable());
      say("font " + font.getFace() + " " + font.getStyle() + " " + font.getSize() + " " + screen.getFont().equals(font));
      say("hero " + hero.getFrame() + " " + hero.getFrameSequenceLength() + " " + hero.getX() + " " + hero.getRefPixelY());
      for (int x = 20; x < 36; x++) System.out.print(hero.collidesWith(sheet, x, 20, false) ? '#' : '.');
      say(" " + hidden.isVisible() + " " + tiles.getAnimatedTile(-1) + " " + tiles.getCell(1, 1) + " " + layers.getSize());
    }
  }

  class Records implements Runnable {
    final RecordStore open = RecordStore.openRecordStore("open", true, RecordStore.AUTHMODE_ANY, true);
    final RecordStore closed = RecordStore.openRecordStore("closed", true);
    final RecordEnumeration[] walks;

    Records() throws Exception {
      RecordStore.openRecordStore("open", false);
      for (int at = 0; at < 7; at++) open.addRecord(new byte[] {(byte) (at * 5 % 7)}, 0, 1);
      open.deleteRecord(2);
      open.addRecordListener(Main.this);
      closed.addRecord(null, 0, 0);
      closed.closeRecordStore();
      walks = new RecordEnumeration[] {
        open.enumerateRecords(Main.this, Main.this, true), open.enumerateRecords(null, null, false),
        open.enumerateRecords(null, null, false),
      };
      walks[0].nextRecord();
      walks[1].previousRecordId();
      walks[2].destroy();
    }

    public void run() {
      try {
        say("store " + open.getName() + " " + open.getVersion() + " " + open.getLastModified() + " " + open.getSize());
        open.addRecord(new byte[] {9}, 0, 1);
        while (walks[0].hasNextElement()) say("next " + walks[0].nextRecord()[0]);
        while (walks[1].hasPreviousElement()) say("previous " + walks[1].previousRecordId());
        try {
          walks[2].reset();
        } catch (IllegalStateException destroyed) {
          say("destroyed");
        }
        try {
          closed.getNumRecords();
        } catch (RecordStoreNotOpenException refused) {
          say("closed with " + RecordStore.openRecordStore("closed", false).getNumRecords());
        }
        open.closeRecordStore();
        say("opened twice " + open.getNumRecords());
      } catch (Exception unexpected) {
        throw new RuntimeException(unexpected.toString());
      }
    }
  }

  class Sounds implements Runnable {
    final Player[] players = {wave(), wave(), wave(), wave(), Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR), midi()};
    final VolumeControl volume;
    final ToneControl tones;

    Player wave() throws Exception {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      bytes.write("RIFF\u0064\u001f\0\0WAVEfmt \20\0\0\0\1\0\1\0\u0040\u001f\0\0\u0040\u001f\0\0\1\0\10\0data\u0040\u001f\0\0".getBytes());
      bytes.write(new byte[8000]);
      return Manager.createPlayer(new ByteArrayInputStream(bytes.toByteArray()), "audio/x-wav");
    }

    Player midi() throws Exception {
      String file = "MThd\0\0\0\6\0\0\0\1\0\140MTrk\0\0\0\14\0\220\74\100\140\200\74\0\0\377\57\0";
      return Manager.createPlayer(new ByteArrayInputStream(file.getBytes("ISO-8859-1")), "audio/midi");
    }

    Sounds() throws Exception {
      players[1].prefetch();
      players[1].setMediaTime(250000);
      players[2].close();
      players[3].setLoopCount(2);
      players[3].addPlayerListener(Main.this);
      players[3].start();
      volume = (VolumeControl) players[3].getControl("VolumeControl");
      volume.setLevel(35);
      volume.setMute(true);
      players[4].realize();
      tones = (ToneControl) players[4].getControl("ToneControl");
      tones.setSequence(new byte[] {ToneControl.VERSION, 1, 60, 16, 64, 8});
      players[5].realize();
    }

    public void run() {
      for (int at = 0; at < players.length; at++) {
        Player player = players[at];
        say("player " + player.getState());
        if (player.getState() < Player.REALIZED) continue;
        say(player.getContentType() + " " + player.getMediaTime() + " " + player.getDuration());
      }
      say("volume " + volume.getLevel() + " " + volume.isMuted() + " " + (players[4].getControl("ToneControl") == tones));
    }
  }

  /** Slow, so that updates queue up behind it. */
  public void playerUpdate(Player player, String event, Object data) {
    try {
      Thread.sleep(400);
      say(event + " " + (event == STARTED) + " " + (data instanceof Long ? data : null));
    } catch (Exception unexpected) {
      throw new RuntimeException(unexpected.toString());
    }
  }

  public boolean matches(byte[] record) {
    return record[0] != 3;
  }

  public int compare(byte[] a, byte[] b) {
    return a[0] < b[0] ? PRECEDES : a[0] > b[0] ? FOLLOWS : EQUIVALENT;
  }

  public void recordAdded(RecordStore store, int id) {
    say("added " + id);
  }

  public void recordChanged(RecordStore store, int id) {}

  public void recordDeleted(RecordStore store, int id) {}

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}
}
