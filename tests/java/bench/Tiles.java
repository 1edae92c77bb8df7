/** Array and tile loops: a flood fill finds distances over a map, and a second pass picks each tile's border. */
public class Tiles implements Work {
  static final int SIZE = 64;
  static final int[] DX = { 1, 0, -1, 0 }, DY = { 0, 1, 0, -1 };
  byte[][] map = new byte[SIZE][SIZE];
  short[] distances = new short[SIZE * SIZE];
  int[] queue = new int[SIZE * SIZE];

  public int run(int count) {
    int seed = 1, sum = 0;
    for (int y = 0; y < SIZE; y++) {
      for (int x = 0; x < SIZE; x++) map[y][x] = (byte) (((seed = seed * 1103515245 + 12345) >>> 24) < 50 ? 1 : 0);
    }
    for (int i = 0; i < count; i++) sum = sum * 31 + flood(i % SIZE, i * 7 % SIZE) + borders();
    return sum;
  }

  int flood(int startX, int startY) {
    for (int i = 0; i < distances.length; i++) distances[i] = -1;
    int head = 0, tail = 0;
    distances[queue[tail++] = startY * SIZE + startX] = 0;
    while (head < tail) {
      int at = queue[head++];
      for (int way = 0; way < 4; way++) {
        int x = at % SIZE + DX[way], y = at / SIZE + DY[way];
        if (x < 0 || y < 0 || x >= SIZE || y >= SIZE || map[y][x] != 0 || distances[y * SIZE + x] >= 0) continue;
        distances[y * SIZE + x] = (short) (distances[at] + 1);
        queue[tail++] = y * SIZE + x;
      }
    }
    return distances[queue[tail - 1]];
  }

  int borders() {
    int sum = 0;
    for (int y = 1; y < SIZE - 1; y++) {
      for (int x = 1; x < SIZE - 1; x++) sum += map[y - 1][x] | map[y][x + 1] << 1 | map[y + 1][x] << 2 | map[y][x - 1] << 3;
    }
    return sum;
  }
}
