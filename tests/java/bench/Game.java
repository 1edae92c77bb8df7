import java.util.Hashtable;
import java.util.Vector;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** Loads every level and picture in its JAR before its first frame. tests/bench/sizedJar.ts adds them. */
class Game extends Canvas {
  static Hashtable held;
  final Vector pictures = new Vector();
  int sum;

  static void start(MIDlet midlet) throws Exception {
    Game game = new Game();
    for (int n = 0; n < Integer.parseInt(midlet.getAppProperty("Levels")); n++) {
      game.sum += ((Work) Class.forName("Level" + (1000 + n)).newInstance()).run(n);
      game.pictures.addElement(Image.createImage("/" + n + ".png"));
    }
    Display.getDisplay(midlet).setCurrent(game);
  }

  protected void paint(Graphics g) {
    for (int n = 0; n < pictures.size(); n++) g.drawImage((Image) pictures.elementAt(n), n % 5 * 32, n / 5 * 32, 0);
    g.drawString("Score " + sum, 0, 0, 0);
    System.out.println("painted");
  }
}
