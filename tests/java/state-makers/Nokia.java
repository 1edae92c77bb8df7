import com.nokia.mid.sound.*;
import com.nokia.mid.ui.*;
import javax.microedition.lcdui.*;

public class Nokia extends FullCanvas implements Runnable, SoundListener {
  private static final byte[] RINGTONE = {2, 0x4a, 0x3a, -128, 0x40, 0, 0x04, 0x44, 0x05, 0x40, 0};

  private final Image image = DirectUtils.createImage(40, 40, 0x4000ff00);
  private final Graphics pen = image.getGraphics();
  private final DirectGraphics direct = DirectUtils.getDirectGraphics(pen);
  private final Sound[] sounds = {new Sound(440, 700L), new Sound(RINGTONE, Sound.FORMAT_TONE), new Sound(880, 9L)};

  public Nokia() {
    direct.setARGBColor(0x80ff0000);
    sounds[0].setGain(100);
    sounds[0].setSoundListener(this);
    sounds[0].play(2);
    sounds[2].release();
    DeviceControl.setLights(0, 40);
    DeviceControl.startVibra(50, 900);
    Main.display.setCurrent(this);
  }

  public void run() {
    pen.fillRect(5, 5, 20, 20);
    Main.say("alpha " + direct.getAlphaComponent() + " " + getHeight());
    for (int at = 0; at < sounds.length; at++) Main.say("sound " + sounds[at].getState() + " " + sounds[at].getGain());
    repaint();
  }

  protected void paint(Graphics g) {
    g.setColor(0x8080ff);
    g.fillRect(0, 0, getWidth(), getHeight());
    g.drawImage(image, 0, 0, 0);
  }

  public void soundStateChanged(Sound sound, int event) {
    try {
      Thread.sleep(600);
      Main.say("event " + event + " " + (sound == sounds[0]));
    } catch (Exception unexpected) {
      throw new RuntimeException(unexpected.toString());
    }
  }
}
