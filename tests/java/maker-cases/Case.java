import java.io.*;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

abstract class Case {
  static final int BLACK = 0xff000000, WHITE = -1;
  static MIDlet midlet;
  static Display display;

  abstract void run() throws Exception;

  static int argument(int index) {
    return Integer.parseInt(midlet.getAppProperty("Argument-" + index));
  }

  static void say(String line) {
    System.out.println(line);
  }

  /** Makes each of the calls that `attempt` numbers, and prints the class of what it throws. */
  void sayRefusals(int count) {
    for (int which = 0; which < count; which++) {
      try {
        attempt(which);
        say("accepted");
      } catch (Exception refusal) {
        String name = refusal.getClass().getName();
        say(name.substring(name.lastIndexOf('.') + 1));
      }
    }
  }

  void attempt(int which) throws Exception {}

  static byte[] wave() throws IOException {
    InputStream in = Case.midlet.getClass().getResourceAsStream("/sound.wav");
    byte[] bytes = new byte[in.available()];
    new DataInputStream(in).readFully(bytes);
    return bytes;
  }

  /** Shows images one under another, on red. */
  static void show(final Image[] images) {
    display.setCurrent(new Canvas() {
      protected void paint(Graphics g) {
        g.setColor(0xff0000);
        g.fillRect(0, 0, 99, 99);
        for (int at = 0, y = 0; at < images.length; y += images[at++].getHeight()) g.drawImage(images[at], 0, y, 0);
      }
    });
  }
}
