import java.io.InputStream;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** What java.lang does on a phone and not on a desktop. Each line is a name, a colon and an answer. */
public class Main extends MIDlet {
  protected void startApp() {
    try {
      String[] names = {"d.bin", "/d.bin", "only.bin", "../d.bin", "./d.bin", "//p/d.bin", "/P/D.BIN", "\\p\\d.bin", "none"};
      for (int i = 0; i < names.length; i++) {
        InputStream in = new p.Inner().getClass().getResourceAsStream(names[i]);
        say("resource " + names[i], in == null ? "null" : "" + (char) in.read());
      }
      byte[] big = new byte[50000];
      say("one read", getClass().getResourceAsStream("/big.bin").read(big) + " " + (char) big[39999]);

      byte[] bytes = new byte[256];
      for (int i = 0; i < 256; i++) bytes[i] = (byte) i;
      String text = new String(bytes);
      int kept = 0;
      for (int i = 0; i < 256; i++) if (text.charAt(i) == i && text.getBytes()[i] == bytes[i]) kept++;
      say("bytes kept", "" + kept);

      probe("javax.microedition.lcdui.Canvas");
      probe("com.nokia.mid.ui.FullCanvas");
      probe("candybar.media.PhonePlayer");
      probe("Orphan");
      say("heap", "" + Runtime.getRuntime().totalMemory());
      long before = System.currentTimeMillis();
      for (int i = 0; i < 100; i++) System.gc();
      say("collecting", "" + (System.currentTimeMillis() - before));
      Object[] constants = {List.SELECT_COMMAND, Alert.DISMISS_COMMAND, AlertType.INFO};
      for (int i = 0; i < constants.length; i++) say("constant " + i, "" + constants[i].hashCode());
      say("hashes", new Object().hashCode() + " " + new int[0].hashCode());
      say("upper case", "" + "stra\u00dfe".toUpperCase().length());
      for (int mistake = 0; mistake < 3; mistake++) make(mistake);
      fail();
    } catch (Exception e) {
      e.printStackTrace();
    }
  }

  void fail() {
    throw new IllegalStateException("on purpose");
  }

  void make(int mistake) {
    try {
      if (mistake == 0) Integer.parseInt("+1");
      if (mistake == 1) System.exit(0);
      if (mistake == 2) for (StringBuffer buffer = new StringBuffer("x"); ; ) buffer.append(buffer.toString());
    } catch (Throwable e) {
      say(new String[] {"plus sign", "exit", "endless text"}[mistake], e.getClass().getName());
    }
  }

  void probe(String name) {
    try {
      Class.forName(name);
      say(name, "found");
    } catch (ClassNotFoundException e) {
      say(name, "hidden");
    }
  }

  void say(String name, String answer) {
    System.out.println(name + ": " + answer);
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}
}

class MissingParent {}

class Orphan extends MissingParent {}
