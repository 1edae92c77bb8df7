import com.motorola.funlight.*;
import com.motorola.multimedia.Vibrator;
import com.nokia.mid.ui.DeviceControl;
import com.samsung.util.Vibration;

class Effects {
  static String outcome(int code) {
    return code == FunLight.SUCCESS ? "success" : code == FunLight.QUEUED ? "queued" : code == FunLight.IGNORED ? "ignored" : "?";
  }

  public static class Lights extends Case {
    final Region left = FunLight.getRegion(3);

    void run() throws Exception {
      sayRefusals(1);
      say(outcome(left.setColor(0x1f2f3f)));
      Thread.sleep(100);
      say(outcome(left.getControl()) + " " + outcome(left.setColor(0)) + " " + Integer.toHexString(left.getColor()));
      String ids = "regions ";
      for (int at = 0; at < FunLight.getRegionsIDs().length; at++) ids += FunLight.getRegionsIDs()[at];
      say(ids + " " + (FunLight.getRegion(9).getID() == FunLight.BLANK));
      Thread.sleep(200);
      say(outcome(left.setColor((byte) 0, (byte) 0, (byte) -1)));
    }

    void attempt(int which) {
      left.getColor();
    }
  }

  public static class Periodic extends Case {
    void run() throws Exception {
      Vibrator.vibratePeriodically(100, 2000);
      Thread.sleep(3000);
      Vibrator.vibratorOff();
      sayRefusals(1);
    }

    void attempt(int which) {
      Vibrator.vibratePeriodically(100);
    }
  }

  public static class Vibra extends Case {
    void run() {
      DeviceControl.startVibra(argument(0), 300);
    }
  }

  public static class EndlessFlash extends Case {
    void run() {
      DeviceControl.flashLights(1L << 62);
    }
  }

  public static class SiemensVibrator extends Case {
    void run() {
      com.siemens.mp.game.Vibrator.triggerVibrator(40);
    }
  }

  public static class SamsungVibration extends Case {
    void run() {
      Vibration.start(2, 3);
    }
  }
}
