import com.motorola.funlight.*;
import com.motorola.multimedia.*;

public class Motorola implements Runnable {
  private final Region left = FunLight.getRegion(3);
  private final Exception failure = new FunLightException("dark");

  public Motorola() {
    FunLight.setColor(FunLight.BLUE);
    left.setColor(FunLight.RED);
    left.getControl();
    Lighting.backlightOff();
    Vibrator.vibratePeriodically(100, 2000);
  }

  public void run() {
    Main.say(left + " " + left.getID() + " " + left.getColor() + " " + FunLight.getRegion(1).getColor() + " " + failure);
    Main.say(left.setColor(FunLight.GREEN) + " " + FunLight.getRegion(1).setColor(FunLight.GREEN));
  }
}
