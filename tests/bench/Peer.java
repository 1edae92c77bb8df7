import java.awt.*;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** Times work on a desktop Java, by the rule in timing.ts. Takes a budget in ms, then pairs of a name and a count. */
public class Peer {
  public static void main(String[] args) throws Exception {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    for (int at = 1; at < args.length; at += 2) {
      String name = args[at];
      Work work = name.matches("(draw|fill).*") ? new Java2D(name) : (Work) Class.forName(name).newInstance();
      int count = Integer.parseInt(args[at + 1]), result = 0;
      java.util.List<Double> times = new java.util.ArrayList<>();
      double spent = 0;
      for (int round = 0; round < 3 || spent < Integer.parseInt(args[0]); round++) {
        long start = threads.getCurrentThreadCpuTime();
        result = work.run(count);
        double ms = (threads.getCurrentThreadCpuTime() - start) / 1e6;
        times.add(ms);
        spent += ms;
      }
      java.util.List<Double> warm = times.stream().skip(times.size() / 2).sorted().toList();
      System.out.println(warm.get(warm.size() / 2) + " " + result);
    }
  }

  /** The calls of tests/java/bench/Drawing.java, with every image and object made beforehand. */
  static class Java2D implements Work {
    static final java.util.List<String> CALLS = java.util.List.of(
        "fillRect", "drawImage opaque", "drawImage keyed", "drawRegion", "drawRGB", "drawString", "drawLine", "fillTriangle");
    final Graphics2D g = new BufferedImage(176, 220, BufferedImage.TYPE_INT_RGB).createGraphics();
    final BufferedImage opaque = image(BufferedImage.TYPE_INT_RGB, 255, 255);
    final BufferedImage keyed = image(BufferedImage.TYPE_INT_ARGB, 255, 0);
    final BufferedImage translucent = image(BufferedImage.TYPE_INT_ARGB, 160, 80);
    final AffineTransform turn = new AffineTransform();
    final int call;

    Java2D(String name) {
      call = CALLS.indexOf(name);
      g.setColor(new Color(0x336699));
      g.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 12));
    }

    static BufferedImage image(int type, int inside, int outside) {
      BufferedImage image = new BufferedImage(16, 16, type);
      image.setRGB(0, 0, 16, 16, Tile.pixels(inside, outside), 0, 16);
      return image;
    }

    public int run(int count) {
      for (int i = 0; i < count; i++) draw(i * 7 & 63, i * 13 & 127);
      return count;
    }

    void draw(int x, int y) {
      switch (call) {
        case 0 -> g.fillRect(x, y, 16, 16);
        case 1 -> g.drawImage(opaque, x, y, null);
        case 2 -> g.drawImage(keyed, x, y, null);
        case 3 -> {
          turn.setTransform(0, 1, -1, 0, x + 16, y);
          g.drawImage(keyed, turn, null);
        }
        case 4 -> g.drawImage(translucent, x, y, null);
        case 5 -> g.drawString("Score: 12345", x, y + 12);
        case 6 -> g.drawLine(x, y, x + 40, y + 25);
        default -> g.fillPolygon(new int[] { x, x + 30, x + 10 }, new int[] { y, y + 10, y + 30 }, 3);
      }
    }
  }
}
