import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.Sprite;

/** One drawing call, again and again. tests/bench/Peer.java makes the same calls of Java2D. */
class Drawing implements Work {
  static final int WIDTH = 176, HEIGHT = 220;
  static final String[] CALLS = {
    "fillRect", "drawImage opaque", "drawImage keyed", "drawRegion", "drawRGB", "drawString", "drawLine", "fillTriangle",
    "fill screen", "draw screen",
  };
  final Image screen = Image.createImage(WIDTH, HEIGHT), backdrop = Image.createImage(WIDTH, HEIGHT);
  final Graphics g = screen.getGraphics();
  final Image opaque = Image.createRGBImage(Tile.pixels(255, 255), 16, 16, false);
  final Image keyed = Image.createRGBImage(Tile.pixels(255, 0), 16, 16, true);
  final int[] translucent = Tile.pixels(160, 80);
  int call;

  Drawing(String name) {
    while (!CALLS[call].equals(name)) call++;
  }

  public int run(int count) {
    g.setColor(0x336699);
    for (int i = 0; i < count; i++) draw(i * 7 & 63, i * 13 & 127);
    return count;
  }

  void draw(int x, int y) {
    switch (call) {
      case 0: g.fillRect(x, y, 16, 16); break;
      case 1: g.drawImage(opaque, x, y, 0); break;
      case 2: g.drawImage(keyed, x, y, 0); break;
      case 3: g.drawRegion(keyed, 0, 0, 16, 16, Sprite.TRANS_ROT90, x, y, 0); break;
      case 4: g.drawRGB(translucent, 0, 16, x, y, 16, 16, true); break;
      case 5: g.drawString("Score: 12345", x, y, 0); break;
      case 6: g.drawLine(x, y, x + 40, y + 25); break;
      case 7: g.fillTriangle(x, y, x + 30, y + 10, x + 10, y + 30); break;
      case 8: g.fillRect(0, 0, WIDTH, HEIGHT); break;
      default: g.drawImage(backdrop, 0, 0, 0);
    }
  }
}
