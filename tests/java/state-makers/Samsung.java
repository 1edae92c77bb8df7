import com.samsung.util.*;

public class Samsung implements Runnable {
  private final byte[] tune = Main.MIDI.getBytes("ISO-8859-1");
  private final AudioClip playing = clip(), paused = clip();

  private AudioClip clip() {
    return new AudioClip(AudioClip.TYPE_MIDI, tune, 0, tune.length);
  }

  public Samsung() throws Exception {
    paused.play(1, 2);
    Thread.sleep(100);
    paused.pause();
    playing.play(3, 4);
    Vibration.start(1, 3);
    LCDLight.on(900);
  }

  public void run() {
    playing.stop();
    paused.resume();
    Main.say("resumed");
  }
}
