/** All 64 bits of a long: a level is filled from a game's own generator, and then hashed. */
public class Hashes implements Work {
  final byte[] level = new byte[1024];
  long seed;

  int next(int bits) {
    seed = (seed * 0x5DEECE66DL + 11) & (1L << 48) - 1;
    return (int) (seed >>> 48 - bits);
  }

  static long hash(byte[] bytes) {
    long hash = 0xcbf29ce484222325L;
    for (int i = 0; i < bytes.length; i++) hash = (hash ^ bytes[i] & 255) * 0x100000001b3L;
    return hash ^ hash >>> 29;
  }

  public int run(int count) {
    seed = 42;
    long sum = 0;
    for (int round = 0; round < count; round++) {
      for (int i = 0; i < level.length; i++) level[i] = (byte) next(8);
      sum = sum * 31 + hash(level);
    }
    return (int) (sum >> 16);
  }
}
