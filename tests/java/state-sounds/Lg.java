import mmpp.media.*;
import mmpp.media.phrase.*;

class Lg implements Part, PhraseTrackListener {
  private final MediaPlayer player = new MediaPlayer();
  private final PhraseTrack track = PhrasePlayer.getPlayer().getTrack();

  Lg() throws Exception {
    player.setMediaSource(Main.midi());
    player.setVolumeLevel("3");
    player.start();
    track.setPhraseData(new PhraseData(Main.smaf()));
    track.setPhraseTrackListener(this);
    track.seek(100);
    track.play();
    Main.say(track.getPlayingTime() + " ms on " + track.getPhraseData().getUseTracks());
    BackLight.on(0);
    Vibration.start(1, 250);
  }

  public void goOn() {
    player.pause();
    player.resume();
    Beep.playBeep(Beep.SND_5OCT_A, 50);
  }

  public void eventNotify(int number, int event) {
    Main.note("track " + number + " event " + event);
  }
}
