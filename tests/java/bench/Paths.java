/** Path finding: A* over a grid of objects, with a binary heap. */
public class Paths implements Work {
  static final int SIZE = 60;
  Spot[][] grid = new Spot[SIZE][SIZE];
  Spot[] heap = new Spot[4 * SIZE * SIZE];
  int count, search;

  public int run(int searches) {
    for (int i = 0; i < SIZE * SIZE; i++) grid[i / SIZE][i % SIZE] = new Spot(i % SIZE, i / SIZE, 1 + (i * i * 7 + i) % 9);
    int sum = 0;
    for (search = 1; search <= searches; search++) {
      sum = sum * 31 + find(grid[search % SIZE][0], grid[search * 17 % SIZE][SIZE - 1]);
    }
    return sum;
  }

  int find(Spot start, Spot goal) {
    count = 0;
    offer(start, null, goal);
    for (Spot spot = take(); spot != goal; spot = take()) {
      if (spot.x > 0) offer(grid[spot.y][spot.x - 1], spot, goal);
      if (spot.y > 0) offer(grid[spot.y - 1][spot.x], spot, goal);
      if (spot.x < SIZE - 1) offer(grid[spot.y][spot.x + 1], spot, goal);
      if (spot.y < SIZE - 1) offer(grid[spot.y + 1][spot.x], spot, goal);
    }
    int steps = 0;
    for (Spot spot = goal; spot != null; spot = spot.from) steps++;
    return goal.spent + steps;
  }

  void offer(Spot spot, Spot from, Spot goal) {
    if (spot.search == search) return;
    spot.search = search;
    spot.from = from;
    spot.spent = from == null ? 0 : from.spent + spot.toll;
    spot.outlook = spot.spent + spot.distanceTo(goal);
    int at = count++;
    for (; at > 0 && spot.isBefore(heap[at - 1 >> 1]); at = at - 1 >> 1) heap[at] = heap[at - 1 >> 1];
    heap[at] = spot;
  }

  Spot take() {
    Spot first = heap[0], last = heap[--count];
    int at = 0;
    for (int child = 1; child < count; child = 2 * at + 1) {
      if (child + 1 < count && heap[child + 1].isBefore(heap[child])) child++;
      if (!heap[child].isBefore(last)) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = last;
    return first;
  }
}

final class Spot {
  final int x, y, toll;
  int search, spent, outlook;
  Spot from;

  Spot(int x, int y, int toll) { this.x = x; this.y = y; this.toll = toll; }

  int distanceTo(Spot other) { return Math.abs(x - other.x) + Math.abs(y - other.y); }

  boolean isBefore(Spot other) { return outlook < other.outlook; }
}
