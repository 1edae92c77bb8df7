import java.io.*;
import java.util.*;
import javax.microedition.io.*;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.*;

/** Each Command runs one part, on the event thread, as many games do. Keys 1 and 2 are Read and Get. */
public class Main extends MIDlet implements CommandListener {
  static final String[] PARTS = {"Read", "Get", "Post", "Check", "Files", "Fill", "Lock", "Alarm", "Book", "Names", "Siemens", "Motorola"};
  /** So that a saved state has one of everything. */
  static final Vector kept = new Vector();

  protected void startApp() {
    if (Display.getDisplay(this).getCurrent() != null) return;
    Canvas canvas = new Canvas() {
      protected void paint(Graphics g) {}

      protected void keyPressed(int key) {
        if (key == '1' || key == '2') run(PARTS[key - '1']);
      }
    };
    for (int i = 0; i < PARTS.length; i++) canvas.addCommand(new Command(PARTS[i], Command.SCREEN, 1));
    canvas.setCommandListener(this);
    Display.getDisplay(this).setCurrent(canvas);
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}

  public void commandAction(Command command, Displayable shown) {
    run(command.getLabel());
  }

  void run(String part) {
    try {
      if (part.equals("Read")) say("read " + textOf(Files.note()));
      if (part.equals("Get") || part.equals("Post")) fetch(getAppProperty("Url"), part.equals("Post"));
      if (part.equals("Check")) say(check("io.Connector.http") + check("io.Connector.file.read") + check("nonsense"));
      if (part.equals("Files")) Files.tour();
      if (part.equals("Fill")) Files.fill();
      if (part.equals("Lock")) Files.lock();
      if (part.equals("Alarm")) {
        PushRegistry.registerAlarm("Main", System.currentTimeMillis() + 500);
        notifyDestroyed();
      }
      if (part.equals("Siemens")) Files.siemens();
      if (part.equals("Motorola")) Files.motorola();
      if (part.equals("Book")) Book.tour();
      if (part.equals("Names")) Book.names();
    } catch (Exception e) {
      say(e.toString());
    }
  }

  String check(String name) {
    return " " + checkPermission("javax.microedition." + name);
  }

  void fetch(String url, boolean posts) throws IOException {
    HttpConnection http = (HttpConnection) keep(Connector.open(url));
    if (posts) keep(Connector.open("https" + url.substring(4)));
    http.setRequestProperty("Accept", "text/plain");
    if (posts) {
      http.setRequestMethod(HttpConnection.POST);
      DataOutputStream out = http.openDataOutputStream();
      out.writeChars("7");
      out.close();
    }
    int code = http.getResponseCode();
    say(code + " " + http.getType() + " " + http.getLength() + " " + http.getLastModified());
    if (code == HttpConnection.HTTP_MOVED_TEMP) fetch(http.getHeaderField("Location"), false);
    else say(textOf(http.openDataInputStream()));
    http.close();
  }

  static String textOf(InputStream in) throws IOException {
    StringBuffer text = new StringBuffer();
    for (int letter; (letter = in.read()) >= 0; ) text.append((char) letter);
    in.close();
    return text.toString();
  }

  static String join(Enumeration all) {
    String text = "";
    for (keep(all); all.hasMoreElements(); ) text += "[" + all.nextElement() + "]";
    return text;
  }

  static Object keep(Object object) {
    kept.addElement(object);
    return object;
  }

  static void say(String line) {
    System.out.println(line.trim());
  }
}
