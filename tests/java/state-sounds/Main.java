import java.io.*;
import javax.microedition.midlet.MIDlet;

/** Starts each family of sounds, or the one that `Part` names, and after 300 ms goes on with it. */
public class Main extends MIDlet implements Runnable {
  /** Middle C for two seconds, at 120 beats a minute. */
  private static final String MIDI = "MThd\0\0\0\6\0\0\0\1\0\30MTrk\0\0\0\23\0\377\121\3\7\241\40\0\220\74\100\140\200\74\0\0\377\57\0";
  /** Middle C for 200 ms. */
  private static final String SMAF =
      "MMMD\0\0\0\0MTR\5\0\0\0\45\2\0\2\2\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0Mtsq\0\0\0\11\0\220\74\100\62\62\377\57\0";

  private static long start;

  static byte[] midi() throws IOException {
    return MIDI.getBytes("ISO-8859-1");
  }

  static byte[] smaf() throws IOException {
    return SMAF.getBytes("ISO-8859-1");
  }

  static void say(String line) {
    System.out.println(line);
  }

  /** With the time, in tenths of a second. */
  static void note(String line) {
    say(line + " at " + (System.currentTimeMillis() - start + 50) / 100);
  }

  protected void startApp() {
    new Thread(this).start();
  }

  private boolean has(String part) {
    return getAppProperty("Part") == null || getAppProperty("Part").equals(part);
  }

  public void run() {
    try {
      start = System.currentTimeMillis();
      Part[] parts = {
        has("Controls") ? new Controls() : null, has("Vodafone") ? new Vodafone() : null, has("Lg") ? new Lg() : null,
        has("Sprint") ? new Sprint() : null, has("Siemens") ? new Siemens() : null, has("Others") ? new Others() : null,
        has("JBlend") ? new JBlend() : null,
      };
      Thread.sleep(300);
      for (int at = 0; at < parts.length; at++) if (parts[at] != null) parts[at].goOn();
    } catch (Exception unexpected) {
      throw new RuntimeException(unexpected.toString());
    }
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}
}

interface Part {
  void goOn() throws Exception;
}
