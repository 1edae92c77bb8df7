import javax.microedition.midlet.MIDlet;

/** The first of a suite's two MIDlets, each of which prints its class. */
public class Main extends MIDlet {
  protected void startApp() {
    System.out.println(getClass().getName());
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}
}
