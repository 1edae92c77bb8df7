import com.siemens.mp.color_game.GameCanvas;
import com.siemens.mp.color_game.LayerManager;
import com.siemens.mp.color_game.TiledLayer;
import com.siemens.mp.game.*;
import javax.microedition.lcdui.*;

class Siemens {
  static Image bitmap(byte[] bits, int width, int height) {
    return com.siemens.mp.ui.Image.createImageFromBitmap(bits, width, height);
  }

  public static class Bitmaps extends Case {
    void run() throws Exception {
      Image image = com.siemens.mp.ui.Image.createTransparentImageFromBitmap(new byte[] {0x1b, 0}, 8, 1);
      ExtendedImage extended = new ExtendedImage(image);
      byte[] bytes = new byte[2];
      extended.setPixel(7, 0, (byte) 1);
      extended.getPixelBytes(bytes, 0, 0, 8, 1);
      com.siemens.mp.ui.Image.mirrorImageHorizontally(image);
      say(Integer.toBinaryString(bytes[0]) + " " + bytes[1]);
      sayRefusals(1);
      Image colours = com.siemens.mp.ui.Image.createRGBImage(new byte[] {0, -64, -1}, 3, 1, 5);
      show(new Image[] {bitmap(new byte[] {-128, 0x60}, 3, 2), colours, image});
    }

    void attempt(int which) {
      new ExtendedImage(Image.createImage(7, 1));
    }
  }

  public static class Scene extends Case {
    void run() {
      byte[] stripes = {-86, -86, -86, -86, -86, -86, -86, -86};
      TiledBackground background = new TiledBackground(stripes, null, new byte[] {2, 3}, 2, 1);
      Sprite sprite = new Sprite(new byte[] {-1, 0}, 0, 8, 1, new byte[] {-1, -64}, 0, 2);
      GraphicObjectManager objects = new GraphicObjectManager();
      Image image = Image.createImage(20, 1);
      background.setPositionInMap(4, 0);
      sprite.setFrame(1);
      sprite.setPosition(14, 0);
      objects.addObject(sprite);
      objects.insertObject(background, 0);
      objects.paint(image, 0, 0);
      int[] columns = {13, 14, 21, 22};
      for (int at = 0; at < columns.length; at++) say("" + sprite.isCollidingWithPos(columns[at], 0));
      show(new Image[] {image});
    }
  }

  public static class Blit extends Case {
    void run() throws Exception {
      show(new Image[0]);
      Thread.sleep(100);
      new ExtendedImage(bitmap(new byte[] {-128}, 8, 1)).blitToScreen(3, 2);
    }
  }

  public static class Layers extends Case {
    void run() {
      Image dot = bitmap(new byte[] {-128}, 1, 1), image = Image.createImage(3, 1);
      LayerManager layers = new LayerManager();
      TiledLayer tiles = new TiledLayer(3, 1, dot, 1, 1);
      tiles.setCell(2, 0, 1);
      layers.append(tiles);
      layers.append(new com.siemens.mp.color_game.Sprite(dot));
      layers.paint(image.getGraphics(), 0, 0);
      show(new Image[] {image});
    }
  }

  public static class NoQuirks extends Case {
    void run() throws Exception {
      GameCanvas canvas = new GameCanvas(false) {};
      display.setCurrent(canvas);
      Thread.sleep(300);
      LayerManager layers = new LayerManager();
      com.siemens.mp.color_game.Sprite sprite = new com.siemens.mp.color_game.Sprite(Image.createImage(1, 1));
      layers.append(sprite);
      layers.setViewWindow(4, 0, 20, 20);
      say("keys " + canvas.getKeyStates() + ", x " + sprite.getX());
    }
  }
}
