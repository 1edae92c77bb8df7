import com.nokia.mid.ui.*;
import java.util.Random;
import javax.microedition.lcdui.*;

class NokiaGraphics {
  static class Sheet {
    final Image image;
    final Graphics g;
    final DirectGraphics direct;

    Sheet(int width, int height, int argb) {
      this(DirectUtils.createImage(width, height, argb));
    }

    Sheet(Image image) {
      this.image = image;
      g = image.getGraphics();
      direct = DirectUtils.getDirectGraphics(g);
    }

    int at(int x, int y) {
      int[] pixel = new int[1];
      direct.getPixels(pixel, 0, 1, x, y, 1, 1, 8888);
      return pixel[0];
    }

    String hexAt(int x, int y) {
      return Integer.toHexString(at(x, y));
    }

    /** # for black, a dot for white, _ for clear and ? for any other colour. */
    String row(int y) {
      StringBuffer marks = new StringBuffer();
      for (int x = 0; x < image.getWidth(); x++) {
        int argb = at(x, y);
        marks.append(argb >>> 24 == 0 ? '_' : argb == Case.BLACK ? '#' : argb == Case.WHITE ? '.' : '?');
      }
      return marks.toString();
    }

    public String toString() {
      String rows = row(0);
      for (int y = 1; y < image.getHeight(); y++) rows += " " + row(y);
      return rows;
    }
  }

  /** An array of the type that a format needs. */
  static class Pixels {
    final byte[] bytes = new byte[130];
    final short[] shorts = new short[130];
    final int[] ints = new int[130];
    final int format = Case.argument(0), bits = Case.argument(1);

    void get(Sheet from, int offset, int scanLength, int size) {
      if (bits == 8) from.direct.getPixels(bytes, null, offset, scanLength, 0, 0, size, size, format);
      else if (bits == 16) from.direct.getPixels(shorts, offset, scanLength, 0, 0, size, size, format);
      else from.direct.getPixels(ints, offset, scanLength, 0, 0, size, size, format);
    }

    void draw(Sheet to, int offset, int scanLength, int size) {
      if (bits == 8) to.direct.drawPixels(bytes, null, offset, scanLength, 0, 0, size, size, 0, format);
      else if (bits == 16) to.direct.drawPixels(shorts, true, offset, scanLength, 0, 0, size, size, 0, format);
      else to.direct.drawPixels(ints, true, offset, scanLength, 0, 0, size, size, 0, format);
    }

    int first() {
      return bits == 8 ? bytes[0] & 0xff : bits == 16 ? shorts[0] & 0xffff : ints[0];
    }
  }

  public static class Manipulation extends Case {
    void run() {
      int[] pixels = {BLACK, BLACK, WHITE, BLACK, WHITE, WHITE};
      Sheet source = new Sheet(3, 2, WHITE);
      Sheet asImage = new Sheet(argument(1), argument(2), WHITE), asPixels = new Sheet(argument(1), argument(2), WHITE);
      source.direct.drawPixels(pixels, false, 0, 3, 0, 0, 3, 2, 0, 8888);
      asImage.direct.drawImage(source.image, 0, 0, 0, argument(0));
      asPixels.direct.drawPixels(pixels, false, 0, 3, 0, 0, 3, 2, argument(0), 8888);
      say(asImage + "\n" + asPixels);
    }
  }

  public static class RoundTrip extends Case {
    void run() {
      Random random = new Random(7);
      for (int trip = 0; trip < 10; trip++) {
        Sheet from = new Sheet(9, 9, WHITE), to = new Sheet(9, 9, 0xff808080);
        for (int at = 0; at < 81; at++) if (random.nextInt() < 0) from.g.fillRect(at % 9, at / 9, 1, 1);
        Pixels pixels = new Pixels();
        pixels.get(from, 3, 13, 9);
        pixels.draw(to, 3, 13, 9);
        say(from + "=" + to);
      }
    }
  }

  public static class Channels extends Case {
    void run() {
      Pixels pixels = new Pixels();
      pixels.get(new Sheet(1, 1, 0xffff0055), 0, 1, 1);
      say(Integer.toHexString(pixels.first()));
    }
  }

  public static class Packings extends Case {
    void run() {
      Sheet sheet = new Sheet(5, 9, BLACK);
      byte[] across = {-128, 1}, down = new byte[30];
      sheet.direct.getPixels(across, null, 6, 5, 0, 0, 5, 1, 1);
      sheet.direct.getPixels(down, null, 16, 15, 0, 0, 5, 9, -1);
      byte[] shown = {across[0], across[1], down[0], down[1], down[5], down[6], down[15], down[16], down[20], down[21]};
      for (int at = 0; at < shown.length; at++) say(Integer.toHexString(shown[at] & 255));
    }
  }

  public static class Transparency extends Case {
    void run() {
      Sheet sheet = new Sheet(4, 2, 0), target = new Sheet(Image.createImage(4, 2));
      sheet.direct.drawPixels(new byte[] {-128}, new byte[] {-64}, 0, 4, 0, 0, 4, 1, 0, 1);
      sheet.direct.drawPixels(new short[] {0, (short) 0xf000}, true, 0, 2, 0, 1, 2, 1, 0, 4444);
      sheet.g.fillRect(3, 1, 1, 1);
      byte[] mask = new byte[1];
      sheet.direct.getPixels(new byte[1], mask, 0, 4, 0, 0, 4, 2, 1);
      target.g.drawImage(sheet.image, 0, 0, 0);
      say(sheet + "\n" + Integer.toHexString(mask[0] & 255) + "\n" + target);
    }
  }

  public static class ArgbColour extends Case {
    void run() {
      Sheet sheet = new Sheet(4, 4, WHITE);
      sheet.direct.setARGBColor(0x80000000);
      sheet.g.drawRect(0, 0, 2, 2);
      say(sheet.direct.getAlphaComponent() + " " + sheet.hexAt(0, 0) + " " + sheet.hexAt(1, 0) + " " + sheet.hexAt(3, 0));
      sheet.g.setColor(0);
      sheet.g.fillRect(0, 0, 1, 1);
      say(sheet.direct.getAlphaComponent() + " " + sheet.hexAt(0, 0));
    }
  }

  public static class Translucence extends Case {
    void run() {
      Sheet sheet = new Sheet(2, 1, 0);
      sheet.direct.fillTriangle(0, 0, 0, 0, 0, 0, 0x80ff0000);
      sheet.image.getGraphics().drawImage(DirectUtils.createImage(1, 1, 0x80ff0000), 1, 0, 0);
      say(sheet.hexAt(0, 0) + " " + sheet.hexAt(1, 0));
    }
  }

  public static class EvenOdd extends Case {
    void run() {
      Sheet sheet = new Sheet(7, 7, WHITE);
      int[] xs = {9, 0, 6, 6, 0, 0, 1, 5, 5, 1, 1}, ys = {0, 0, 6, 6, 0, 1, 1, 5, 5, 1};
      sheet.direct.fillPolygon(xs, 1, ys, 0, 10, BLACK);
      say(sheet.row(3));
      int far = 1000000000;
      sheet.g.setClip(3, 0, 1, 7);
      sheet.direct.fillTriangle(-far, -far, far, -far, 0, far, BLACK);
      sheet.g.setClip(0, 0, 7, 7);
      say(sheet.row(3));
    }
  }

  public static class BadArguments extends Case {
    final DirectGraphics direct = new Sheet(2, 2, WHITE).direct;
    final int[] ints = new int[3];

    void run() {
      sayRefusals(7);
      say("" + ints[0] + ints[1] + ints[2]);
    }

    void attempt(int which) {
      if (which == 0) direct.drawPixels(ints, true, 99, 2, 0, 0, 0, 0, 0, 8888);
      if (which == 1) direct.drawPixels((int[]) null, true, 0, 1, 0, 0, 1, 1, 0, 8888);
      if (which == 2) direct.drawPixels(ints, true, 0, 1, 0, 0, 1, 1, 0, 4444);
      if (which == 3) direct.drawPixels(ints, true, 0, 1, 0, 0, 1, 1, 45, 8888);
      if (which == 4) direct.drawPixels(ints, true, 0, 1, 0, 0, -1, 1, 0, 8888);
      if (which == 5) direct.getPixels(ints, 0, 2, 0, 0, 2, 2, 8888);
      if (which == 6) direct.drawPolygon(ints, 1, ints, 0, 3, 0);
    }
  }

  public static class Kept extends Case {
    void run() {
      display.setCurrent(new Canvas() {
        DirectGraphics direct;

        protected void paint(Graphics g) {
          g.translate(10, 10);
          g.setClip(0, 0, 2, 2);
          if (direct == null) direct = DirectUtils.getDirectGraphics(g);
          else direct.fillTriangle(0, 0, 50, 0, 0, 50, BLACK);
          repaint();
        }
      });
    }
  }

  /** Has its corner at the first argument, both ways, and the second for its colour. */
  public static class Polygon extends Case {
    void run() {
      display.setCurrent(new Canvas() {
        protected void paint(Graphics g) {
          int at = argument(0);
          DirectUtils.getDirectGraphics(g).fillPolygon(new int[] {at, 30, at}, 0, new int[] {at, at, 30}, 0, 3, argument(1));
        }
      });
    }
  }

  public static class Full extends Case {
    final FullCanvas canvas = new FullCanvas() {
      protected void paint(Graphics g) {
        say("" + g.getClipHeight());
      }

      protected void keyPressed(int code) {
        say("key " + code);
      }
    };

    void run() {
      sayRefusals(2);
      display.setCurrent(canvas);
    }

    void attempt(int which) {
      if (which == 0) canvas.addCommand(new Command("Go", Command.OK, 1));
      else canvas.setCommandListener(null);
    }
  }

  public static class NativeFormat extends Case {
    void run() {
      DirectGraphics direct = new Sheet(Image.createImage(1, 1)).direct;
      short[] pixels = new short[1];
      direct.getPixels(pixels, 0, 1, 0, 0, 1, 1, direct.getNativePixelFormat());
      say("" + pixels[0]);
    }
  }
}
