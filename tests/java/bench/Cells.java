/** Two-dimensional maps: cells live and die by their neighbours, read through a small method that wraps around. */
public class Cells implements Work {
  final int width = Integer.parseInt("48"), height = width + 16;
  byte[][] now, next;

  public int run(int generations) {
    now = new byte[height][width];
    next = new byte[height][width];
    for (int i = 0; i < width * height; i++) now[i / width][i % width] = (byte) (i * i * 31 % 7 < 3 ? 1 : 0);
    int sum = 0;
    for (int generation = 0; generation < generations; generation++) sum = sum * 31 + step();
    return sum;
  }

  private int at(int x, int y) {
    if (x < 0) x += width;
    else if (x >= width) x -= width;
    return y < 0 || y >= height ? 0 : now[y][x];
  }

  int step() {
    int alive = 0;
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int around = at(x - 1, y - 1) + at(x, y - 1) + at(x + 1, y - 1) + at(x - 1, y) + at(x + 1, y)
            + at(x - 1, y + 1) + at(x, y + 1) + at(x + 1, y + 1);
        alive += next[y][x] = (byte) (around == 3 || around == 2 && now[y][x] != 0 ? 1 : 0);
      }
    }
    byte[][] spare = now;
    now = next;
    next = spare;
    return alive;
  }
}
