import com.nokia.mid.ui.*;
import com.samsung.util.*;
import javax.microedition.lcdui.Font;

class Others implements Part {
  private final SM message = new SM("12345", null, "Hello");

  Others() {
    DeviceControl.resetUserInactivityTime();
    Main.say("sizes " + DirectUtils.getFont(0, 0, 1).getSize() + " " + DirectUtils.getFont(0, 0, 99).getSize());
    Main.say("feedback " + new TactileFeedback().isTouchFeedbackSupported());
  }

  public void goOn() throws Exception {
    SMS.send(message);
    Thread.sleep(2000);
    Main.say("idle " + DeviceControl.getUserInactivityTime());
  }
}
