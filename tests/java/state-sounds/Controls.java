import java.io.*;
import javax.microedition.media.*;
import javax.microedition.media.control.*;

class Controls implements Part, PlayerListener {
  private final Player tune = open(Main.midi()), smaf = open(Main.smaf()), device;
  private final Player melody = open("BEGIN:IMELODY\r\nMELODY:a2r2\r\nEND:IMELODY".getBytes());
  private final TempoControl tempo = (TempoControl) tune.getControl("TempoControl");
  private final MIDIControl keys;

  private Player open(byte[] file) throws Exception {
    Player player = Manager.createPlayer(new ByteArrayInputStream(file), null);
    player.realize();
    player.addPlayerListener(this);
    Main.say(player.getContentType() + " " + player.getDuration() + " " + player.getControls().length);
    return player;
  }

  Controls() throws Exception {
    Main.say("tempo " + tempo.getTempo() + " " + tempo.setTempo(240000));
    Main.say("pitch " + ((PitchControl) tune.getControl("PitchControl")).setPitch(11800));
    tune.start();
    smaf.start();
    device = Manager.createPlayer(Manager.MIDI_DEVICE_LOCATOR);
    device.realize();
    keys = (MIDIControl) device.getControl("javax.microedition.media.control.MIDIControl");
    try {
      keys.shortMidiEvent(MIDIControl.NOTE_ON, 69, 100);
    } catch (IllegalStateException early) {
      Main.say("not prefetched");
    }
    device.prefetch();
    keys.setProgram(0, -1, 79);
    keys.setChannelVolume(0, 90);
    keys.shortMidiEvent(MIDIControl.NOTE_ON, 69, 100);
    ((MIDIControl) tune.getControl("MIDIControl")).setChannelVolume(0, 50);
    try {
      ((VideoControl) Manager.createPlayer("capture://video").getControl("VideoControl")).getSnapshot(null);
    } catch (MediaException none) {
      Main.say("no camera " + (tune.getControl("RecordControl") instanceof RecordControl));
    }
    try {
      keys.getProgram(0);
    } catch (MediaException none) {
      Main.say("no banks");
    }
  }

  public void goOn() {
    Main.say("media time " + (tune.getMediaTime() + 50000) / 100000 + ", volume " + keys.getChannelVolume(0));
    Main.say("rate " + ((RateControl) tune.getControl("RateControl")).setRate(50000));
    keys.longMidiEvent(new byte[] {(byte) 0x90, 69, 0}, 0, 3);
  }

  public void playerUpdate(Player player, String event, Object data) {
    if (event == END_OF_MEDIA) Main.note("end " + data);
  }
}
