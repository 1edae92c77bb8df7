/** Arithmetic on all 64 bits, in methods that get hot, with seeded values of every size and near every edge. */
public class Main {
  static final int ROUNDS = 3000;
  static long state = 88172645463325252L;
  static long[] table = new long[16];
  long kept;

  static long next() {
    state ^= state << 13;
    state ^= state >>> 7;
    return state ^= state << 17;
  }

  static long any() {
    long bits = next();
    int size = (int) (bits >>> 58);
    if ((bits & 48) != 0) return next() >> size;
    long near = (1L << size) + (bits & 3) - 2;
    return (bits & 4) == 0 ? near : -near;
  }

  static long mix(long sum, long value) { return (sum ^ value) * 0x100000001b3L + (sum >>> 29); }

  static long combine(int sort, long a, long b) {
    switch (sort) {
      case 0: return a + b;
      case 1: return a - b;
      case 2: return a * b;
      case 3: return -a;
      case 4: return a & b;
      case 5: return a | b;
      case 6: return a ^ b;
      case 7: return a << (int) b;
      case 8: return a >> (int) b;
      case 9: return a >>> (int) b;
      case 10: return a + 1 < b ? 1 : a + 1 > b ? 2 : 3;
      case 11: return (a | 1) < (a ^ b >>> 32) ? 1 : 0;
      case 12: return (a * 3) / (b | 1) + (a * 5) % (b | 1);
      case 13: return (int) (a * b) + (long) (double) (a + b) + (long) (float) (a - b);
      case 14: return a << 1 ^ a << 31 ^ b << 32 ^ b << 33 ^ a << 52 ^ b << 63 ^ a << 64;
      case 15: return a >> 1 ^ a >> 31 ^ b >> 32 ^ b >> 33 ^ a >>> 32 ^ b >>> 63 ^ a >>> 64;
      case 16: return a * -1 + b * -4 + a * 0 + b * 1 + a * 4503599627370497L + b * Long.MIN_VALUE;
      default: return a * a + (int) b * (long) (int) a + ((b = b + b) ^ b + b);
    }
  }

  /** Its halves are in use when it is suspended, in a handler, and in a field and an array. */
  long stir(int rounds) {
    long sum = 1, last = 0;
    for (int i = 0; i < rounds; i++) {
      sum = sum * 6364136223846793005L + i;
      try {
        last = i % 3 == 0 ? sum : last ^ sum << 9;
        table[(int) (sum >>> 59)] += last;
      } catch (ArrayIndexOutOfBoundsException outside) {
        last += sum + outside.getClass().getName().length();
      }
      kept = kept * 31 + table[i & 15];
      if (i % 500 == 0) Thread.yield();
    }
    return sum + last + kept;
  }

  long spin(int rounds) {
    for (int i = 0; i < rounds; i++) kept = (kept * 0x5DEECE66DL + 11) & (i < rounds / 2 ? (1L << 48) - 1 : -1);
    return kept;
  }

  static int[] salt = { 7, 8 };

  /** The slot of `factor`, which the loop does not change, later holds an array. */
  static long shareSlot(long hash) {
    for (long factor = hash | 1, i = 0; i < 8; i++) hash = hash * factor + 0x9E3779B97F4A7C15L;
    int[] later = salt;
    return hash + later[0];
  }

  public static void main(String[] args) {
    for (int sort = 0; sort <= 17; sort++) {
      long sum = 0;
      for (int i = 0; i < ROUNDS; i++) sum = mix(sum, combine(sort, any(), any()));
      System.out.println(sort + ": " + sum);
    }
    System.out.println(new Main().stir(ROUNDS) + " " + new Main().spin(20 * ROUNDS));
    long hash = 1;
    for (int i = 0; i < ROUNDS; i++) hash = shareSlot(hash);
    System.out.println(hash);
  }
}
