import com.siemens.mp.color_game.GameCanvas;
import com.siemens.mp.color_game.LayerManager;
import com.siemens.mp.color_game.TiledLayer;
import com.siemens.mp.game.*;
import javax.microedition.lcdui.*;

public class Siemens implements Runnable {
  private static final byte[] BITS = {1, 3, 7, 15, 31, 63, 127, -1, -1, 0, -1, 0, 85, 85, 85, 85};

  private final Board canvas = new Board();
  private final ExtendedImage picture = new ExtendedImage(Image.createImage(48, 32));
  private final GraphicObjectManager objects = new GraphicObjectManager();
  private final Sprite sprite = new Sprite(BITS, 0, 8, 8, BITS, 0, 2);
  private final TiledBackground ground = new TiledBackground(BITS, null, new byte[] {3, 4, 0, 1, 2, 3}, 3, 2);
  private final GraphicObject hidden = new GraphicObject() {};
  private final MelodyComposer composer = new MelodyComposer();
  private final Melody melody;
  private final LayerManager layers = new LayerManager();
  private final Object[] empty = {new Light(), new Vibrator(), new Sound()};

  private static class Board extends GameCanvas {
    Board() {
      super(false);
    }

    Graphics buffer() {
      return getGraphics();
    }
  }

  public Siemens() throws Exception {
    picture.setPixel(40, 30, (byte) 1);
    sprite.setFrame(1);
    sprite.setPosition(20, 9);
    sprite.setCollisionRectangle(1, 1, 2, 2);
    ground.setPositionInMap(3, 2);
    hidden.setVisible(false);
    objects.addObject(ground);
    objects.addObject(sprite);
    objects.addObject(hidden);
    composer.setBPM(90);
    composer.appendNote(MelodyComposer.TONE_C1, MelodyComposer.TONELENGTH_1_1);
    melody = composer.getMelody();
    melody.play();
    Sound.playTone(440, 2000);
    Light.setLightOn();
    Vibrator.startVibrator();

    Image sheet = com.siemens.mp.ui.Image.createImageFromBitmap(BITS, 8, 16);
    com.siemens.mp.color_game.Sprite hero = new com.siemens.mp.color_game.Sprite(sheet, 8, 8);
    hero.setPosition(5, 6);
    TiledLayer tiles = new TiledLayer(3, 2, sheet, 8, 8);
    tiles.fillCells(0, 0, 3, 2, 2);
    layers.append(hero);
    layers.append(tiles);
    Main.display.setCurrent(canvas);
  }

  public void run() {
    Graphics g = canvas.buffer();
    objects.paint(picture, 0, 0);
    g.drawImage(picture.getImage(), 0, 0, 0);
    layers.paint(g, 0, 50);
    canvas.flushGraphics();
    Main.say(sprite.getFrame() + " " + sprite.isCollidingWithPos(21, 10) + " " + sprite.isCollidingWithPos(25, 14));
    Main.say(hidden.getVisible() + " " + objects.getObjectPosition(sprite) + " " + composer.length() + " " + empty.length);
    Melody.stop();
    melody.play();
    composer.getMelody().play();
  }
}
