import java.io.*;
import java.util.*;
import javax.microedition.midlet.MIDlet;

/** What a desktop cannot vouch for: the phone's default charset, and a Calendar as CLDC declares it. */
public class Main extends MIDlet {
  static class Stopwatch extends Calendar {
    public void computeFields() { fields[SECOND] = (int) (time / 1000); }
    public void computeTime() { time = isSet[SECOND] ? 1000L * fields[SECOND] : 0; }
  }

  protected void startApp() {
    try {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      new PrintStream(bytes).print("\u0416");
      int read = new InputStreamReader(new ByteArrayInputStream(bytes.toByteArray())).read();
      System.out.println(bytes.toByteArray()[0] + " " + bytes + " " + (char) read);

      Calendar watch = new Stopwatch();
      watch.setTime(new Date(90000));
      System.out.print(watch.get(Calendar.SECOND) + " ");
      watch.set(Calendar.SECOND, 200);
      System.out.println(watch.getTime().getTime());
    } catch (Exception unexpected) {
      throw new RuntimeException(unexpected.toString());
    }
  }

  protected void pauseApp() {}
  protected void destroyApp(boolean unconditional) {}
}
