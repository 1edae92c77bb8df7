import com.siemens.mp.*;
import com.siemens.mp.gsm.*;
import com.siemens.mp.io.*;
import com.siemens.mp.m55.Ledcontrol;
import com.siemens.mp.media.*;
import com.siemens.mp.media.control.*;

class Siemens implements Part, PlayerListener, ConnectionListener {
  private final Player player = Manager.createPlayer(new java.io.ByteArrayInputStream(Main.smaf()), null);
  private final Player tones = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
  private final Connection loop = new Connection("INTERNAL:");

  Siemens() throws Exception {
    player.addPlayerListener(this);
    player.start();
    ((VolumeControl) player.getControl("VolumeControl")).setLevel(40);
    tones.realize();
    ((ToneControl) tones.getControl("ToneControl")).setSequence(new byte[] {ToneControl.VERSION, 1, ToneControl.C4, 8});
    loop.setListener(this);
    try {
      Manager.createPlayer("nowhere:");
    } catch (MediaException refused) {
      Main.say("refused");
    }
    try {
      Call.start("112");
    } catch (NotAllowedException refused) {
      Main.say("no call in " + MIDlet.getAppProperty("Part"));
    }
    Ledcontrol.switchON(Ledcontrol.LED_BOTTOM);
  }

  public void goOn() throws Exception {
    Main.say("sent " + SMS.send("+4912345", "Score 7") + " at " + Manager.getSystemTimeBase().getTime() / 100000);
    loop.send(new byte[] {42});
  }

  public void playerUpdate(Player from, String event, Object data) {
    if (event == END_OF_MEDIA) Main.note("end " + (from == player) + " " + ((Long) data).longValue());
  }

  public void receiveData(byte[] data) {
    Main.say("received " + data[0]);
  }
}
