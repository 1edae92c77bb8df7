import com.nokia.mid.sound.*;
import com.nokia.mid.ui.*;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

public class Main extends MIDlet {
  protected void startApp() {
    Display.getDisplay(this).setCurrent(new Game());
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}
}

class Game extends FullCanvas implements SoundListener {
  Game() {
    try {
      addCommand(new Command("Go", Command.OK, 1));
    } catch (IllegalStateException refused) {
      System.out.println("no commands");
    }
  }

  protected void paint(Graphics g) {
    DirectGraphics direct = DirectUtils.getDirectGraphics(g);
    direct.fillTriangle(0, 0, 20, 0, 0, 20, 0xffff0000);
    direct.drawImage(DirectUtils.createImage(8, 8, 0), 0, 0, 0, DirectGraphics.ROTATE_90);
    short[] pixel = new short[1];
    direct.getPixels(pixel, 0, 1, 2, 2, 1, 1, direct.getNativePixelFormat());
    System.out.println("read " + Integer.toHexString(pixel[0] & 0xffff));
    Sound beep = new Sound(440, 100L);
    beep.setSoundListener(this);
    beep.play(1);
  }

  public void soundStateChanged(Sound sound, int event) {
    System.out.println("sound " + event);
  }

  protected void keyPressed(int code) {
    System.out.println("key " + code);
  }
}
