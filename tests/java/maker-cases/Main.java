import javax.microedition.lcdui.Display;
import javax.microedition.midlet.MIDlet;

/** Runs the Case that the descriptor names. tests/api/packs says what each must do. */
public class Main extends MIDlet implements Runnable {
  private static final String[] MAKERS = {
    "com.nokia.mid.ui.FullCanvas", "com.motorola.funlight.FunLight", "com.siemens.mp.game.Light", "com.samsung.util.AudioClip",
  };

  protected void startApp() {
    if (Case.midlet != null) return;
    Case.midlet = this;
    Case.display = Display.getDisplay(this);
    new Thread(this).start();
  }

  public void run() {
    // Asking for each API marks the JAR as one that can do without it.
    for (int at = 0; at < MAKERS.length; at++) {
      try {
        Class.forName(MAKERS[at]);
      } catch (ClassNotFoundException absent) {
      }
    }
    try {
      ((Case) Class.forName(getAppProperty("Case")).newInstance()).run();
    } catch (Exception failure) {
      throw new Error(failure.toString());
    }
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}
}
