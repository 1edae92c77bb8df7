import java.util.Vector;

public class Main {
  long wide;
  int narrow;

  static int say(Object text) {
    System.out.println(text);
    return 1;
  }

  static void fail(int which) {
    int[] none = null;
    Object[] strings = new String[1];
    Object grid = new int[2][3];
    switch (which) {
      case 0: none[0] = say("the value comes first"); break;
      case 1: (new byte[2])[-1]++; break;
      case 2: (new long[2])[2] = 1; break;
      case 3: strings[0] = grid; break;
      case 4: strings[1] = grid; break;
      case 5: grid = new char[0][-1]; break;
      case 6: grid = (long[][]) grid; break;
      case 7: grid = (Named) (Object) "text"; break;
      case 8: throw null;
      case 9: case 10: which = Broken.value; break;
      case 11: new MissingClass(); break;
      case 12: grid.notify(); break;
      case 13: synchronized (none) { break; }
      case 14: fail(14); break;
      default: ((Object[]) grid)[0] = new int[0];
    }
  }

  static int nested(int n) {
    for (int turn = 0; ; turn++) {
      try {
        try {
          if (turn == 0) continue;
          return 6 / n;
        } finally {
          say("inner " + turn);
          if (n++ == 2) break;
        }
      } catch (ArithmeticException e) {
        return -1;
      } finally {
        try { fail(1); } catch (RuntimeException e) { say("outer " + n); } finally { n += 0; }
      }
    }
    return 99;
  }

  public static void main(String[] args) {
    for (int which = 0; which < 16; which++) {
      try { fail(which); say("fine"); } catch (Throwable e) { say(which + " " + e.getClass().getName()); }
    }
    for (int n = -1; n < 3; n++) say("nested " + nested(n));

    Main main = new Main();
    long[] longs = {1, 2};
    byte[] bytes = {127, 0};
    int i = 0;
    say(main.wide++ + " " + (main.narrow += 2) + " " + (longs[i++] += longs[i]--) + " " + ++bytes[--i] + " " + (i += i++ + ++i));

    Object[] values = {null, "", bytes, longs, new String[0], new Child[1][], new Child(), new boolean[0]};
    for (i = 0; i < values.length; i++) {
      Object it = values[i];
      say((it instanceof Object[]) + " " + (it instanceof Named[][]) + " " + (it instanceof Named) + " "
          + (it instanceof byte[]) + " " + (it instanceof long[]) + " " + (it == null ? "" : it.getClass().getName()));
    }

    Child child = new Child();
    say(((Named) child).name() + " " + child.field + " " + ((Parent) child).field + " " + child.callSecret());
    say(new Stranger().callLocal() + " " + new Stranger().local() + " " + new other.Kin().callLocal());
    say("constant " + Lazy.CONSTANT + new Lazy[1].length);
    say("inherited " + Lazy.shared);
    say("own " + Lazy.own);

    final String captured = "captured " + i;
    Vector inner = new Vector(main.narrow) {
      { addElement(captured); }
      public String toString() { return "inner " + super.toString(); }
    };
    say(inner);
  }
}

interface Named { String name(); }

abstract class Parent implements Named {
  int field = 1;
  Parent() { Main.say("constructing " + name()); }
  public String toString() { return "parent"; }
  private String secret() { return "parent's"; }
  String callSecret() { return secret(); }
}

class Child extends Parent {
  int field = 2;
  public String name() { return super.toString() + field; }
  public String toString() { return "child"; }
  String secret() { return "child's"; }
}

class Stranger extends other.Local {
  String local() { return "stranger"; }
}

class Broken { static int value = 1 / (Main.say("breaking") - 1); }

class Eager { static int shared = Main.say("Eager"); }

class Lazy extends Eager {
  static final int CONSTANT = 5;
  static int own = Cycle.seen + Main.say("Lazy");
}

class Cycle { static int seen = Lazy.own + 10; }

class MissingClass {}
