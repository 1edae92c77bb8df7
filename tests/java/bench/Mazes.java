import java.util.Random;
import java.util.Stack;

/** The library in an inner loop: a maze is dug with Random, Stack and short copies of arrays. */
public class Mazes implements Work {
  static final int SIZE = 32;
  static final int[] STEPS = { 1, -1, SIZE, -SIZE };

  public int run(int mazes) {
    Random random = new Random(3);
    int[] steps = new int[STEPS.length];
    int sum = 0;
    for (int maze = 0; maze < mazes; maze++) {
      boolean[] isDug = new boolean[SIZE * SIZE];
      Stack trail = new Stack();
      trail.push(new Integer(0));
      while (!trail.empty()) {
        int from = ((Integer) trail.peek()).intValue();
        int to = -1;
        System.arraycopy(STEPS, 0, steps, 0, steps.length);
        for (int left = steps.length; left > 0 && to < 0; left--) {
          int pick = (random.nextInt() >>> 1) % left;
          int cell = from + steps[pick] & SIZE * SIZE - 1;
          if (!isDug[cell]) to = cell;
          steps[pick] = steps[left - 1];
        }
        if (to < 0) {
          trail.pop();
          continue;
        }
        isDug[to] = true;
        trail.push(new Integer(to));
        sum = sum * 31 + to;
      }
    }
    return sum;
  }
}
