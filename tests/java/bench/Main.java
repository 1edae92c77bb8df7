import javax.microedition.midlet.MIDlet;

/** Does one round of the work that the attribute Work names in each PERIOD, and prints its result. */
public class Main extends MIDlet implements Runnable {
  static final long PERIOD = 1000000;

  public void startApp() {
    try {
      if (getAppProperty("Work") == null) Game.start(this);
      else new Thread(this).start();
    } catch (Exception e) {
      throw new RuntimeException(e.toString());
    }
  }

  public void run() {
    try {
      work();
    } catch (Exception e) {
      throw new RuntimeException(e.toString());
    }
  }

  void work() throws Exception {
    Work work = find(getAppProperty("Work"));
    int count = Integer.parseInt(getAppProperty("Count"));
    for (long next = System.currentTimeMillis() + PERIOD; ; next += PERIOD) {
      System.out.println(work.run(count));
      Thread.sleep(next - System.currentTimeMillis());
    }
  }

  static Work find(String name) throws Exception {
    if (name.startsWith("draw") || name.startsWith("fill")) return new Drawing(name);
    if (name.startsWith("text ")) return new Texts(name);
    return (Work) Class.forName(name).newInstance();
  }

  public void pauseApp() {}

  public void destroyApp(boolean unconditional) {}
}
