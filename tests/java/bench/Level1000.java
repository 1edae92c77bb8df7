import java.util.Vector;

/** The class that is copied under other names to make a JAR of any size. Setting up calls half of it. */
public class Level1000 implements Work {
  static final int[] SPEEDS = { 1, 2, 3, 5, 8, 13, 21, 34 };
  final byte[][] map = new byte[12][11];
  final Vector actors = new Vector();
  String title;
  int score, lives = 3, time;

  public int run(int number) {
    title = "Level " + (number + 1);
    build(number);
    populate();
    return actors.size() + title.length();
  }

  void build(int seed) {
    for (int y = 0; y < map.length; y++) {
      for (int x = 0; x < map[y].length; x++) {
        seed = seed * 1103515245 + 12345;
        map[y][x] = (byte) (x == 0 || y == 0 || x == 10 || y == 11 ? 1 : seed >>> 28);
      }
    }
  }

  void populate() {
    for (int y = 0; y < map.length; y++) {
      for (int x = 0; x < map[y].length; x++) {
        Actor actor = actorFor(map[y][x]);
        if (actor == null) continue;
        actor.place(x * 16, y * 16);
        actor.dx = SPEEDS[x & 7];
        actors.addElement(actor);
      }
    }
  }

  Actor actorFor(int tile) {
    switch (tile) {
      case 2: return new Walker();
      case 3: return new Chaser();
      case 4: return new Bullet();
      default: return null;
    }
  }

  void tick(Actor player) {
    for (int i = actors.size() - 1; i >= 0; i--) {
      Actor actor = (Actor) actors.elementAt(i);
      actor.update(player);
      if (isWall(actor.x, actor.y)) actors.removeElementAt(i);
      else if (actor.touches(player) && time++ % 8 == 0) lives--;
      else score += actor.worth();
    }
  }

  boolean isWall(int x, int y) {
    return x < 0 || y < 0 || x >= 176 || y >= 192 || map[y >> 4][x >> 4] == 1;
  }

  String status() {
    return title + "  Score " + score + "  Lives " + lives + "  Time " + time / 60 + ":" + time % 60;
  }
}
