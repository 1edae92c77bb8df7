import java.io.*;
import javax.microedition.midlet.MIDlet;

/** Reads the stream that the test puts in its one field. */
public class Main extends MIDlet {
  InputStream link;

  public void startApp() {
    try {
      while (link == null) Thread.sleep(1);
      DataInputStream in = new DataInputStream(link);
      StringBuffer text = new StringBuffer(in.readUTF() + " " + in.readInt() + " ");
      Reader reader = new InputStreamReader(link, "UTF-8");
      for (int next; (next = reader.read()) >= 0; ) text.append((char) next);
      System.out.println(text.toString());
    } catch (Exception e) {
      e.printStackTrace();
    }
  }

  public void pauseApp() {}
  public void destroyApp(boolean unconditional) {}
}
