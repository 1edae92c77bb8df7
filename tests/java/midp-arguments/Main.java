import java.io.IOException;
import java.util.Date;
import javax.microedition.io.*;
import javax.microedition.lcdui.*;
import javax.microedition.media.*;
import javax.microedition.media.control.*;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.*;

/** Passes the kinds of value that Java and TypeScript keep differently, and prints what comes back. */
public class Main extends MIDlet implements RecordFilter, RecordComparator, RecordListener {
  protected void startApp() {
    try {
      choices();
      texts();
      records();
      sounds();
      network();
    } catch (Exception unexpected) {
      throw new RuntimeException(unexpected.toString());
    }
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}

  static void say(String topic, String text) {
    System.out.println(topic + ": " + text);
  }

  void choices() {
    Choice choice = new List(null, Choice.MULTIPLE, new String[] {"a", "b"}, null) {
      public int append(String text, Image image) {
        return super.append(text + "!", image);
      }
    };
    choice.append("c", null);
    choice.setSelectedFlags(new boolean[] {true, false, true});
    boolean[] flags = {false, true, false, true};
    int count = choice.getSelectedFlags(flags);
    say("flags", count + " " + flags[0] + " " + flags[1] + " " + flags[2] + " " + flags[3] + " " + choice.getString(2));
    say("constants", List.SELECT_COMMAND.getCommandType() + " " + (AlertType.INFO != AlertType.ERROR));
  }

  void texts() {
    TextField field = new TextField(null, "ad", 10, TextField.ANY);
    field.insert(new char[] {'x', 'b', 'c'}, 1, 2, 1);
    char[] letters = new char[8];
    say("chars", new String(letters, 0, field.getChars(letters)));
    Font font = Font.getDefaultFont();
    say("widths", "" + (font.charWidth('7') == font.stringWidth("7")));
    DateField date = new DateField(null, DateField.DATE_TIME);
    say("no date", "" + date.getDate());
    date.setDate(new Date(1160654400000L));
    say("date", "" + date.getDate().getTime());
  }

  void records() throws Exception {
    say("no stores", "" + (RecordStore.listRecordStores() == null));
    RecordStore store = RecordStore.openRecordStore("scores", true);
    for (int score = -2; score < 4; score++) store.addRecord(new byte[] {(byte) score}, 0, 1);
    RecordEnumeration records = store.enumerateRecords(this, this, true);
    store.addRecordListener(this);
    store.addRecord(new byte[] {-5}, 0, 1);
    String found = "";
    while (records.hasNextElement()) found += records.nextRecord()[0] + " ";
    Object names = RecordStore.listRecordStores();
    say("records", found + ((String[]) names)[0]);
    try {
      store.getRecord(99);
    } catch (RecordStoreException error) {
      say("no record", error.getClass().getName());
    }
  }

  public boolean matches(byte[] record) {
    return record[0] % 2 != 0;
  }

  public int compare(byte[] one, byte[] other) {
    return one[0] > other[0] ? PRECEDES : one[0] < other[0] ? FOLLOWS : EQUIVALENT;
  }

  public void recordAdded(RecordStore store, int id) {
    say("added", "" + id);
  }

  public void recordChanged(RecordStore store, int id) {}

  public void recordDeleted(RecordStore store, int id) {}

  void sounds() throws Exception {
    Player player = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
    player.realize();
    Control[] controls = player.getControls();
    Control volume = player.getControl("javax.microedition.media.control.VolumeControl");
    boolean isSame = volume == player.getControl("VolumeControl");
    say("controls", isSame + " " + ((VolumeControl) volume).setLevel(150) + " " + player.getControl("VideoControl"));
    ((ToneControl) controls[1]).setSequence(new byte[] {-2, 1, 60, 8});
    say("end", "" + player.setMediaTime(Long.MAX_VALUE));
  }

  void network() {
    try {
      ((HttpConnection) Connector.open("http://example.invalid/")).getResponseCode();
    } catch (IOException error) {
      say("network", error.getMessage());
    }
  }
}
