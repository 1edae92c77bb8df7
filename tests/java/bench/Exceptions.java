/** Exceptions: a game's own, thrown through two calls, and reads past the edge of a map that are caught, not tested for. */
public class Exceptions implements Work {
  int[] row = { 3, 1, 4, 1, 5, 9, 2, 6 };
  int moves;

  public int run(int count) {
    int sum = moves = 0;
    for (int i = 0; i < count; i++) {
      try {
        sum += move(i % 10);
      } catch (Blocked blocked) {
        sum += blocked.column;
      }
    }
    return sum + moves;
  }

  int move(int column) throws Blocked {
    try {
      return enter(column);
    } finally {
      moves++;
    }
  }

  int enter(int column) throws Blocked {
    int tile = tileAt(column);
    if (tile == 9) throw new Blocked(column);
    return tile;
  }

  int tileAt(int column) {
    try {
      return row[column];
    } catch (ArrayIndexOutOfBoundsException outside) {
      return 0;
    }
  }
}

class Blocked extends Exception {
  final int column;

  Blocked(int column) {
    super("blocked");
    this.column = column;
  }
}
