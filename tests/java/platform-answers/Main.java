import java.io.InterruptedIOException;
import java.util.*;
import javax.microedition.media.Player;
import javax.microedition.media.control.ToneControl;
import javax.microedition.midlet.MIDlet;

/** Prints a `name=answer` line for each question. */
public class Main extends MIDlet {
  static final String[] CLASSES = {
    "java.lang.StringBuffer", "java.util.Vector", "java.lang.StringBuilder", "[Ljava.lang.StringBuilder;",
    "java.lang.CharSequence", "java.lang.StackOverflowError", "java.lang.NoSuchMethodError", "java.io.InputStream",
    "java.io.Writer", "java.util.Calendar", "java.util.TimeZone", "java.util.TimerTask", "java.lang.VirtualMachineError",
    "javax.microedition.lcdui.Canvas", "javax.microedition.midlet.MIDlet"
  };

  static class Summer extends TimeZone {
    public int getOffset(int era, int year, int month, int day, int weekday, int millis) {
      return month == Calendar.JULY ? 7200000 : 3600000;
    }
    public int getRawOffset() { return 3600000; }
    public boolean useDaylightTime() { return true; }
  }

  static void say(String name, Object answer) { System.out.println(name + "=" + answer); }

  static String typeOf(byte value) { return "byte"; }
  static String typeOf(short value) { return "short"; }
  static String typeOf(char value) { return "char"; }
  static String typeOf(int value) { return "int"; }
  static String typeOf(long value) { return "long"; }
  static String typeOf(float value) { return "float"; }
  static String typeOf(double value) { return "double"; }

  public void startApp() {
    for (int n = 0; n < CLASSES.length; n++) {
      try {
        say(CLASSES[n], Class.forName(CLASSES[n]).newInstance().getClass().getName());
      } catch (Exception e) {
        say(CLASSES[n], e.getClass().getName());
      }
    }
    say("types", typeOf(Byte.MIN_VALUE) + " " + typeOf(Short.MAX_VALUE) + " " + typeOf(Character.MAX_VALUE) + " "
        + typeOf(Character.MAX_RADIX) + " " + typeOf(Float.MAX_VALUE) + " " + typeOf(Float.NEGATIVE_INFINITY) + " "
        + typeOf(Player.TIME_UNKNOWN) + " " + typeOf(ToneControl.C4));
    say("truth", Boolean.TRUE + " " + Boolean.FALSE);

    InterruptedIOException interrupted = new InterruptedIOException();
    interrupted.bytesTransferred += 7;
    say("transferred", "" + interrupted.bytesTransferred);

    Thread.currentThread().setPriority(9);
    say("priority", "" + new Thread().getPriority());
    say("one Integer", "" + (Integer.valueOf("1") == Integer.valueOf("1")));

    Calendar calendar = Calendar.getInstance(new Summer());
    calendar.setTime(new Date(0));
    calendar.set(Calendar.MONTH, Calendar.JULY);
    say("summer", calendar.get(Calendar.HOUR_OF_DAY) + " " + calendar.getTime());

    say("later", new StringBuilder("a").append("".isEmpty()));
  }

  public void pauseApp() {}

  public void destroyApp(boolean unconditional) {}
}
