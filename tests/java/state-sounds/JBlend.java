import com.jblend.media.*;
import com.jblend.media.smaf.*;

class JBlend implements Part, MediaPlayerListener {
  private final SmafData data = new SmafData(Main.smaf());
  private final MediaPlayer player = new SmafPlayer(data);

  JBlend() throws Exception {
    player.addMediaPlayerListener(this);
    player.play(true);
  }

  public void goOn() {
    player.stop();
  }

  public void playerStateChanged(MediaPlayer from) {
    Main.note(from.getState() == MediaPlayer.PLAYING ? "playing" : "ready");
  }

  public void playerRepeated(MediaPlayer from) {
    Main.note("repeated");
  }
}
