import javax.microedition.midlet.MIDlet;

public class Clock extends MIDlet {
  public void startApp() {
    System.out.println("ring at " + System.currentTimeMillis() % 60000 + ", starts " + Main.starts);
    notifyDestroyed();
  }

  public void pauseApp() {}

  public void destroyApp(boolean unconditional) {}
}
