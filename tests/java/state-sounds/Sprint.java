import com.sprintpcs.media.*;

class Sprint implements Part, PlayerListener {
  private final Clip clip = new Clip(Main.midi(), "audio/midi", 2, 150);
  private final DualTone quiet = new DualTone(440, 880, 100, 1, 0);

  Sprint() throws Exception {
    Player.addPlayerListener(this);
    Player.play(clip, 0);
    Player.play(quiet, 0);
  }

  public void goOn() {
    Player.play(new DualTone(new int[] {440, 0}, new int[] {880, 660}, new int[] {50, 50}, 2, 0), 1);
    Vibrator.vibrate(40);
  }

  public void playerUpdate(int event, Object sound) {
    Main.note("event " + event + (sound == clip ? " clip" : " tone"));
  }
}
