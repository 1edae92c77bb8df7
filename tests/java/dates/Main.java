import java.util.*;

public class Main {
  static final int[] FIELDS = {
    Calendar.YEAR, Calendar.MONTH, Calendar.DATE, Calendar.DAY_OF_WEEK, Calendar.AM_PM, Calendar.HOUR,
    Calendar.HOUR_OF_DAY, Calendar.MINUTE, Calendar.SECOND, Calendar.MILLISECOND
  };

  static class Loaded extends Random {
    Loaded() { super(1); }
    protected int next(int bits) { return super.next(bits) & ~1; }
  }

  static void show(Calendar calendar) {
    for (int n = 0; n < FIELDS.length; n++) System.out.print(calendar.get(FIELDS[n]) + " ");
    System.out.println(calendar.getTime().getTime());
  }

  static void draw(Random random) {
    System.out.println(random.nextInt() + " " + random.nextInt(10) + " " + random.nextInt(64) + " " + random.nextLong());
    System.out.println(random.nextFloat() + " " + random.nextDouble());
  }

  static void calendars() {
    TimeZone zone = TimeZone.getTimeZone("GMT+05:30");
    System.out.println(zone.getID() + " " + zone.getRawOffset() + " " + zone.useDaylightTime());
    Calendar calendar = Calendar.getInstance(zone);
    calendar.setTime(new Date(1140000000123L));
    show(calendar);
    calendar.set(Calendar.DATE, 31);
    calendar.set(Calendar.MONTH, Calendar.MARCH);
    show(calendar);
    calendar.set(Calendar.DATE, 32);
    calendar.set(Calendar.HOUR_OF_DAY, -1);
    show(calendar);
    calendar.set(Calendar.AM_PM, Calendar.AM);
    calendar.set(Calendar.HOUR, 3);
    show(calendar);
    calendar.setTimeZone(TimeZone.getTimeZone("GMT"));
    show(calendar);
    Calendar other = Calendar.getInstance(TimeZone.getTimeZone("GMT"));
    other.setTime(new Date(-1));
    show(other);
    System.out.println(other.before(calendar) + " " + other.after(calendar) + " " + other.equals(calendar));
    try { other.get(99); } catch (ArrayIndexOutOfBoundsException e) { System.out.println("no such field"); }
    System.out.println(new Date(-77777777777L).hashCode() + " " + new Date(5).equals(new Date(5)));
  }

  static void timers() throws InterruptedException {
    final Timer timer = new Timer();
    TimerTask task = new TimerTask() {
      int runs;
      public void run() {
        synchronized (timer) {
          System.out.println("run " + ++runs);
          if (runs < 3) return;
          System.out.println(cancel());
          timer.notify();
        }
      }
    };
    synchronized (timer) {
      timer.scheduleAtFixedRate(task, new Date(), 10);
      timer.wait();
    }
    try { timer.schedule(task, 1); } catch (IllegalStateException e) { System.out.println("used"); }
    timer.cancel();
  }

  public static void main(String[] args) throws InterruptedException {
    draw(new Random(Long.MIN_VALUE + 3));
    draw(new Loaded());
    calendars();
    timers();
  }
}
