public class Tile {
  /** A disc in a square of 16 by 16, with one alpha inside it and another outside. */
  public static int[] pixels(int inside, int outside) {
    int[] pixels = new int[256];
    for (int i = 0; i < 256; i++) {
      int x = i % 16 - 8, y = i / 16 - 8;
      pixels[i] = (x * x + y * y < 56 ? inside : outside) << 24 | i * 0x010305 & 0xffffff;
    }
    return pixels;
  }
}
