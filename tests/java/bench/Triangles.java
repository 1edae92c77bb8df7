/** A software rasteriser: textured, shaded triangles with a depth buffer, in 16.16 fixed point. */
public class Triangles implements Work {
  static final int WIDTH = 176, HEIGHT = 220;
  static int[] screen = new int[WIDTH * HEIGHT], texture = new int[64 * 64];
  static short[] depths = new short[WIDTH * HEIGHT];

  public int run(int count) {
    for (int i = 0; i < texture.length; i++) texture[i] = i * 0x9e3779b1 >>> 8;
    for (int i = 0; i < depths.length; i++) depths[i] = 0;
    for (int i = 0; i < count; i++) fill(i * 37 % 100, i * 53 % 120, 20 + i % 55, 30 + i * 7 % 70, i);
    int sum = 0;
    for (int i = 0; i < screen.length; i += 7) sum = sum * 31 + (depths[i] == 0 ? 0 : screen[i]);
    return sum;
  }

  static void fill(int left, int top, int width, int height, int order) {
    int from = left + width / 2 << 16, to = from, slope = (width << 15) / height;
    for (int y = 0; y < height; y++, from -= slope, to += slope) {
      span((top + y) * WIDTH, from >> 16, to >> 16, (y << 22) / height, order * 3 - y & 0x3fff, 128 + (y & 127));
    }
  }

  static void span(int row, int from, int to, int v, int depth, int light) {
    int u = 0, du = (64 << 16) / Math.max(1, to - from);
    for (int at = row + from, end = row + to; at < end; at++, u += du, v += 999) {
      if (depths[at] > depth) continue;
      depths[at] = (short) depth;
      int texel = texture[(v >> 10 & 0xfc0) + (u >> 16 & 63)];
      screen[at] = (texel & 0xff00ff) * light >> 8 & 0xff00ff | (texel & 0xff00) * light >> 8 & 0xff00;
    }
  }
}
