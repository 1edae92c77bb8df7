/** Every operation on every pair of edge values. A line sums up one left operand. */
public class Main {
  static final int[] INTS = {0, 1, -1, 31, 32, 33, 64, -7, 128, 65535, 46341, 16777217, 0x7fffffff, 0x80000000};
  static final long[] LONGS = {
    0, 1, -1, 3, -7, 0xffffffffL, 1L << 31, -1L << 32, (1L << 53) - 1, 1L << 53, (1L << 53) + 1, 1 - (1L << 53),
    -1L << 53, 94906267, 0x4000004000000001L, 0x20000020000001L, Long.MAX_VALUE, Long.MIN_VALUE
  };
  static final double[] DOUBLES = {
    0, -0.0, 1, -0.5, 0.1, -2.5, 16777217, 2147483647.5, -2147483649.0, 9007199254740992.0, 9.223372036854775807e18,
    -1e19, 1.4e-45, 3.4028235e38, Double.MIN_VALUE, Double.MAX_VALUE, 1 / 0.0, -1 / 0.0, Double.NaN
  };
  static int hash;

  static void mix(int value) { hash = (hash ^ value ^ hash >>> 15) * 16777619 + 1; }
  static void mix(long value) { mix((int) value); mix((int) (value >> 32)); }
  static void mix(float value) { mix(Float.floatToIntBits(value)); }
  static void mix(double value) { mix(Double.doubleToLongBits(value)); }
  static void mix(boolean value) { mix(value ? 1 : 2); }

  static void report(String what) {
    System.out.println(what + " " + hash);
    hash = 0;
  }

  static void ints(int a, int b) {
    mix(a + b); mix(a - b); mix(a * b); mix(a << b); mix(a >> b); mix(a >>> b); mix(a & b); mix(a | b); mix(a ^ b);
    mix(-a); mix((byte) a); mix((char) a); mix((short) a); mix((float) a); mix((double) (a * b)); mix((long) a * b);
    mix(a < b); mix(a >= b); mix(a == b);
    try { mix(a / b); mix((double) (a % b)); } catch (ArithmeticException e) { mix(7); }
  }

  static void longs(long a, long b) {
    mix(a + b); mix(a - b); mix(a * b); mix(a & b); mix(a | b); mix(a ^ b); mix(-a);
    mix((float) a); mix((double) a); mix((double) (a * b)); mix(a < b); mix(a >= b); mix(a + b - b == a);
    for (int by = -1; by < 66; by += 11) { mix(a << by); mix(a >> by); mix(a >>> by); }
    try { mix(a / b); mix(a % b); mix((double) (a % b)); } catch (ArithmeticException e) { mix(7); }
  }

  static void floats(float a, float b) {
    mix(a + b); mix(a - b); mix(a * b); mix(a / b); mix(a % b); mix(-a); mix((int) a); mix((long) a); mix((double) a);
    mix(a < b); mix(a <= b); mix(a > b); mix(a >= b); mix(a == b); mix(a != b); mix(!(a < b)); mix(!(a >= b));
  }

  static void doubles(double a, double b) {
    mix(a + b); mix(a - b); mix(a * b); mix(a / b); mix(a % b); mix(-a); mix((int) a); mix((long) a); mix((float) a);
    mix((double) (int) a); mix((double) (long) a); mix((char) a);
    mix(a < b); mix(a <= b); mix(a > b); mix(a >= b); mix(a == b); mix(a != b); mix(!(a < b)); mix(!(a >= b));
  }

  public static void main(String[] args) {
    for (int a = 0; a < INTS.length; report("int " + INTS[a++]))
      for (int b = 0; b < INTS.length; b++) ints(INTS[a], INTS[b]);
    for (int a = 0; a < LONGS.length; report("long " + LONGS[a++]))
      for (int b = 0; b < LONGS.length; b++) longs(LONGS[a], LONGS[b]);
    for (int a = 0; a < DOUBLES.length; report("float #" + a++))
      for (int b = 0; b < DOUBLES.length; b++) floats((float) DOUBLES[a], (float) DOUBLES[b]);
    for (int a = 0; a < DOUBLES.length; report("double #" + a++))
      for (int b = 0; b < DOUBLES.length; b++) doubles(DOUBLES[a], DOUBLES[b]);
  }
}
