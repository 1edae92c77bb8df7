import java.util.*;

public class Main {
  static final int[] FIELDS = {
    Calendar.YEAR, Calendar.MONTH, Calendar.DATE, Calendar.DAY_OF_WEEK, Calendar.HOUR_OF_DAY, Calendar.MINUTE,
    Calendar.SECOND, Calendar.MILLISECOND
  };
  static final long FIRST_GREGORIAN_DAY = -12219292800000L;

  static void show(Calendar calendar) {
    for (int n = 0; n < FIELDS.length; n++) System.out.print(calendar.get(FIELDS[n]) + " ");
    System.out.println(calendar.getTime().getTime());
  }

  static Calendar at(long time, String zone) {
    Calendar calendar = Calendar.getInstance(TimeZone.getTimeZone(zone));
    calendar.setTime(new Date(time));
    return calendar;
  }

  static void show(long time) {
    Date date = new Date(time);
    System.out.print(date.toString().substring(0, 19) + " " + date.hashCode() + " " + date.equals(new Date(time - 1)) + " ");
    show(at(time, "GMT"));
  }

  public static void main(String[] args) {
    long[] edges = {Long.MAX_VALUE, Long.MIN_VALUE, (1L << 53) + 1, FIRST_GREGORIAN_DAY, FIRST_GREGORIAN_DAY - 1, -62135769600001L};
    for (int n = 0; n < edges.length; n++) show(edges[n]);
    Random random = new Random(7);
    for (int shift = 0; shift < 30; shift++) show(random.nextLong() >> shift);
    System.out.println(new Date(Long.MAX_VALUE).toString().endsWith(" 292278994"));

    int[] fields = {Calendar.YEAR, Calendar.MONTH, Calendar.DATE, Calendar.MINUTE};
    int[] values = {200000000, 2000000000, -2000000000, 2000000000};
    for (int n = 0; n < fields.length; n++) {
      Calendar calendar = at(1140000000123L, "GMT-03:00");
      calendar.set(fields[n], values[n]);
      show(calendar);
    }

    Calendar moved = at(1140040000123L, "GMT");
    moved.set(Calendar.HOUR_OF_DAY, 10);
    moved.setTimeZone(TimeZone.getTimeZone("GMT+09:00"));
    show(moved);
    moved.setTimeZone(TimeZone.getTimeZone("GMT"));
    show(moved);

    Timer timer = new Timer();
    try {
      timer.schedule(new TimerTask() { public void run() {} }, Long.MAX_VALUE);
    } catch (IllegalArgumentException e) {
      System.out.println("too long");
    }
    timer.cancel();
  }
}
