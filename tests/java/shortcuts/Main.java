/** The edges of the compiler's short ways: longs held in doubles, and exceptions that are never made. */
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

  public static void main(String[] args) {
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
