import java.util.Vector;

/** Object updates through virtual calls: six sorts of thing in a Vector, which come, collide and go. */
public class Swarm implements Work {
  static int seed;
  Vector things;

  static int random(int bound) { return ((seed = seed * 1103515245 + 12345) >>> 8) % bound; }

  public int run(int frames) {
    seed = 7;
    things = new Vector();
    int score = 0;
    for (int frame = 0; frame < frames; frame++) {
      while (things.size() < 80) things.addElement(make(random(6)));
      Thing hero = (Thing) things.elementAt(0);
      for (int i = things.size() - 1; i > 0; i--) {
        Thing thing = (Thing) things.elementAt(i);
        thing.tick(frame);
        if (thing.overlaps(hero)) score += thing.hit(hero);
        if (!thing.isAlive()) things.removeElementAt(i);
      }
    }
    return score;
  }

  Thing make(int sort) {
    Thing thing;
    switch (sort) {
      case 0: thing = new Spark(); break;
      case 1: thing = new Coin(); break;
      case 2: thing = new Bat(); break;
      case 3: thing = new Rock(); break;
      case 4: thing = new Mine(); break;
      default: thing = new Cloud();
    }
    thing.x = random(176 << 4);
    thing.y = random(220 << 4);
    thing.life = 20 + random(200);
    return thing;
  }
}

abstract class Thing {
  int x, y, life;

  abstract void tick(int frame);

  int radius() { return 200; }

  int hit(Thing other) { life = 0; return 1; }

  boolean isAlive() { return life > 0; }

  boolean overlaps(Thing other) {
    int dx = x - other.x, dy = y - other.y, reach = radius() + other.radius();
    return dx * dx + dy * dy < reach * reach;
  }
}

class Spark extends Thing {
  int fall;
  void tick(int frame) { y += fall++; life -= 3; }
  int radius() { return 30; }
}

class Coin extends Thing {
  int spin;
  void tick(int frame) { spin = spin + 1 & 7; life--; }
  int hit(Thing other) { life = 0; return 10 + spin; }
}

class Bat extends Thing {
  static final int[] WAVE = { 0, 7, 10, 7, 0, -7, -10, -7 };
  void tick(int frame) { x += 9; y += WAVE[frame & 7]; if (x > 176 << 4) life = 0; }
}

class Rock extends Thing {
  void tick(int frame) { y += 12; if (y > 220 << 4) life = 0; }
  int radius() { return 320; }
}

class Mine extends Thing {
  boolean isArmed;
  void tick(int frame) { isArmed = --life < 100; }
  int hit(Thing other) { return isArmed ? -5 : 0; }
}

class Cloud extends Thing {
  void tick(int frame) { if ((frame & 1) == 0) x--; life--; }
  boolean overlaps(Thing other) { return false; }
}
