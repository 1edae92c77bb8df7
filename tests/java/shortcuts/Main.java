/** The edges of the compiler's short ways: longs held in doubles or ints, and monitors and exceptions that are left out. */
public class Main {
  static final long[] LONGS = { 0, -1, 3, 94906266, -94906267, (1L << 53) - 1, 1L << 53, -(1L << 53) - 1, Long.MIN_VALUE };
  static final int[] INTS = { 0, -1, 7, 65536, 94906267, Integer.MAX_VALUE, Integer.MIN_VALUE };

  static long mix(long a, long b, int i, int j) {
    long sum = (int) ((long) i * j >> 16) + ((a * b + i) - a * b) + (a + b >> 3 << 5) + ((long) i << 40 >> 63);
    try {
      sum += (a - i) / (b * j) + (int) (((long) i << 16) / j) + (a * 3 + 1) % ((long) j >> 1);
    } catch (ArithmeticException byZero) {
      sum++;
    }
    return sum + (long) (1 / (double) ((long) i * 0)) + (a++ + a++ >> 1);
  }

  static int fixed(int i, int j) {
    int sum = (int) ((long) i * j >> 1) * 31 + (int) ((long) i * j >> 12) * 17 + (int) ((long) i * j >> 17);
    return sum * 31 + (int) (i * -65446L >> 16) + (int) (i * 3000000000L >> 16) + (int) ((long) i++ * i++ >> 16);
  }

  /** Atomic, so it takes no monitor unless another thread has it. */
  static synchronized int next() { return ++count; }

  static int count;

  static void contend() throws InterruptedException {
    Thread other = new Thread() {
      public void run() { System.out.println("got " + next()); }
    };
    hold(other);
    other.join();
  }

  static synchronized void hold(Thread other) throws InterruptedException {
    other.start();
    Thread.sleep(50);
    System.out.println("held at " + next());
  }

  static String ignored(int[] row, int at) {
    try {
      try {
        row[at]++;
        return "read " + row[at - 1];
      } catch (IndexOutOfBoundsException outside) {
        return "outside";
      }
    } catch (RuntimeException missing) {
      return "missing";
    }
  }

  static Exception kept(Object[] row, int at) {
    try {
      return (Exception) row[at];
    } catch (Exception caught) {
      for (int turn = 0; ; turn++) if (turn == 2) return caught;
    }
  }

  static class Stop extends Exception {
    Stop(int n) { super("stop " + n); }
  }

  public static void main(String[] args) throws InterruptedException {
    int products = 0;
    for (int n = 0; n < 49; n++) products = products * 31 + fixed(INTS[n / 7], INTS[n % 7]);
    for (int n = 1; n < 999; n++) products = products * 31 + fixed(n * 0x9e3779b9, products);
    System.out.println(products);
    contend();
    for (int a = 0; a < LONGS.length; a++) {
      long hash = 0;
      for (int b = 0; b < LONGS.length; b++) {
        for (int n = 0; n < 49; n++) hash = hash * 31 + mix(LONGS[a], LONGS[b], INTS[n / 7], INTS[n % 7]);
      }
      System.out.println(hash);
    }
    for (int at = -1; at < 3; at++) System.out.println(ignored(new int[2], at) + ", " + ignored(null, at));
    System.out.println(kept(new Object[1], 1) != kept(new Object[1], 1));
    System.out.println(kept(null, 0) != kept(null, 0));
    for (int n = 0; n < 1500; n++) {
      try {
        throw new Stop(n);
      } catch (Stop stop) {
        if (n % 700 == 0) System.out.println(stop.getMessage());
      }
    }
  }
}
