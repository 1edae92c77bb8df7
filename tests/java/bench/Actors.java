/** Virtual calls and fields: three sorts of actor move, and are tested against the player. */
public class Actors implements Work {
  public int run(int frames) {
    Actor[] actors = new Actor[60];
    for (int i = 0; i < actors.length; i++) {
      actors[i] = i % 3 == 0 ? (Actor) new Walker() : i % 3 == 1 ? (Actor) new Chaser() : new Bullet();
      actors[i].place(i * 37 % 176, i * 53 % 220);
    }
    int score = 0;
    for (int frame = 0; frame < frames; frame++) score += step(actors);
    return score;
  }

  int step(Actor[] actors) {
    int score = 0;
    Actor player = actors[0];
    for (int i = 0; i < actors.length; i++) {
      Actor actor = actors[i];
      actor.update(player);
      if (actor.touches(player)) score += actor.worth();
    }
    return score + player.getX();
  }
}

abstract class Actor {
  int x, y, dx = 1, dy = 2;

  abstract void update(Actor player);

  int worth() { return 1; }

  int getX() { return x; }

  int getY() { return y; }

  void place(int x, int y) { this.x = x; this.y = y; }

  boolean touches(Actor other) {
    return Math.abs(getX() - other.getX()) < 16 && Math.abs(getY() - other.getY()) < 16;
  }
}

class Walker extends Actor {
  void update(Actor player) {
    if (x + dx < 0 || x + dx > 176) dx = -dx;
    if (y + dy < 0 || y + dy > 220) dy = -dy;
    place(x + dx, y + dy);
  }
}

class Chaser extends Actor {
  int rest;

  void update(Actor player) {
    if ((rest++ & 3) == 0) place(x + (player.getX() > x ? 1 : -1), y + (player.getY() > y ? 1 : -1));
  }

  int worth() { return 5; }
}

class Bullet extends Actor {
  void update(Actor player) {
    y -= 5;
    if (y < 0) place(player.getX(), 220);
  }

  int worth() { return 2; }
}
