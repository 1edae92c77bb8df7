import com.jblend.media.smaf.phrase.*;
import com.vodafone.v10.sound.*;
import com.vodafone.v10.system.device.DeviceControl;

class Vodafone implements Part, SoundTrackListener, PhraseTrackListener {
  private final SoundTrack master = SoundPlayer.getPlayer().getTrack(), slave = SoundPlayer.getPlayer().getTrack(2);
  private final PhraseTrack phrase = PhrasePlayer.getPlayer().getTrack(0);
  private final AudioPhraseTrack audio = PhrasePlayer.getPlayer().getAudioTrack();
  private final DeviceControl device = DeviceControl.getDefaultDeviceControl();

  Vodafone() throws Exception {
    Main.say("track " + master.getID() + " " + audio.getID() + " " + (master.getState() == SoundTrack.NO_DATA));
    master.setSound(new Sound(Main.smaf()));
    slave.setSound(new Sound(Main.midi()));
    slave.setSubjectTo(master);
    slave.play();
    Main.say("slave " + slave.getState());
    master.setEventListener(this);
    master.play(2);
    phrase.setPhrase(new Phrase(Main.midi()));
    phrase.setEventListener(this);
    phrase.play();
    audio.setPhrase(new AudioPhrase(Main.smaf()));
    device.setDeviceActive(DeviceControl.VIBRATION, true);
    device.setDeviceActive(DeviceControl.EIGHT_DIRECTIONS, true);
  }

  public void goOn() {
    Main.say("slave " + slave.getState() + ", keys " + Integer.toHexString(device.getDeviceState(DeviceControl.KEY_STATE)));
    PhrasePlayer.getPlayer().pause();
    device.setDeviceActive(DeviceControl.VIBRATION, false);
  }

  public void eventOccurred(int event) {
    Main.note("event " + event);
  }
}
