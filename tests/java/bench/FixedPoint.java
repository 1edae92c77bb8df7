/** 16.16 fixed point through long: points are turned and projected. */
public class FixedPoint implements Work {
  static final int ONE = 1 << 16, COS = 65446, SIN = 3430;

  static int multiply(int a, int b) { return (int) ((long) a * b >> 16); }

  static int divide(int a, int b) { return (int) (((long) a << 16) / b); }

  public int run(int frames) {
    int[] xs = new int[100], zs = new int[100];
    for (int i = 0; i < xs.length; i++) {
      xs[i] = (i - 50) * ONE;
      zs[i] = (i * 7 % 60 - 30) * ONE;
    }
    int sum = 0;
    for (int frame = 0; frame < frames; frame++) sum = sum * 31 + turn(xs, zs);
    return sum;
  }

  int turn(int[] xs, int[] zs) {
    long energy = 0;
    int sum = 0;
    for (int i = 0; i < xs.length; i++) {
      int x = multiply(xs[i], COS) - multiply(zs[i], SIN), z = multiply(xs[i], SIN) + multiply(zs[i], COS);
      xs[i] = x;
      zs[i] = z;
      sum += divide(x, z + 200 * ONE);
      energy += (long) x * x + (long) z * z >> 16;
    }
    return sum + (int) (energy >> 8);
  }
}
