import com.motorola.funlight.*;
import com.samsung.util.AudioClip;
import com.siemens.mp.color_game.*;
import javax.microedition.lcdui.Image;
import javax.microedition.midlet.MIDlet;

/** Asks which phone it is on, as games do. */
public class Main extends MIDlet {
  protected void startApp() {
    has("com.nokia.mid.ui.DeviceControl");
    if (has("com.motorola.funlight.FunLight")) light();
    if (has("com.siemens.mp.game.Light")) layers();
    if (has("com.samsung.util.Vibration")) System.out.println("clips " + AudioClip.isSupported());
  }

  static boolean has(String name) {
    try {
      System.out.println(Class.forName(name).getName());
      return true;
    } catch (ClassNotFoundException absent) {
      return false;
    }
  }

  static void light() {
    Region left = FunLight.getRegion(3);
    FunLight.setColor(FunLight.BLUE);
    left.setColor(FunLight.RED);
    FunLight.getControl();
    System.out.println(left + " " + Integer.toHexString(left.getColor()) + " " + FunLight.getRegions().length);
  }

  static void layers() {
    LayerManager layers = new LayerManager();
    layers.append(new Sprite(Image.createImage(2, 2)) {
      public void move(int dx, int dy) {
        super.move(dx + 2, dy);
      }
    });
    Layer layer = layers.getLayerAt(0);
    layer.move(5, 0);
    layers.paint(Image.createImage(9, 9).getGraphics(), 0, 0);
    System.out.println("layer at " + layer.getX() + " " + (layer instanceof Sprite));
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}
}
