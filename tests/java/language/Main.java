import java.util.Enumeration;
import java.util.Vector;

/** The corners of Java 1.3, for the compiler. */
public class Main {
  static void say(Object line) {
    System.out.println(line);
  }

  public static void main(String[] args) throws Exception {
    new Nesting().run();
    new Exits().run();
    new Constants().run();
    new Names().run();
    new Square().run();
    grammar();
    order();
  }

  /** What a parser for later Java would take in another way. */
  static void grammar() {
    int to = 1, with = 2, record = 3, yield = 4, var = 5, A = 6, B = 7, C = 8, \u0064 = 9, größe = 10;
    Enumeration enum = new Vector().elements();
    say((A) - 1 + " " + ((A) + (B) * (C)) + " " + (to + with + record + yield + var + d + größe) + enum.hasMoreElements());
    both(A < B, C > d);
    say((int) -A + " " + (char) +65 + " " + - -A + " " + (A-- - --B) + " " + (long) A * B + " " + (A > B ? A : B < C ? B : C));
    int[] empty = {,}, table[] = {{1, 2,}, {}, null}, cube[][] = new int[2][3][];
    say(empty.length + " " + table[0][1] + " " + cube[1].length + " " + cube[1][2] + " " + new int[] {4, 5}[1] + rows()[0].length);
    say(0x7fffffff + 1 + " " + 017 + " " + 0xFFFFFFFF + " " + -2147483648 + " " + -9223372036854775808L + " " + 1e3f + .5 + 2.d);
    say("\t|\101\0611\\u0041\"" + '\'' + '\u0041' + (int) '\377');
    say(Main.class.getName() + " " + int[][].class.getName() + " " + Nesting.Inner[].class.getName());
    if (A > 99) if (B > 0) say("inner"); else say("dangling");
    for (A = 0, B = 9; A < B; A++, B--);
    say(A + " " + B);
  }

  static void both(boolean one, boolean other) {
    say(one + " " + other);
  }

  static int[] rows()[] {
    return new int[1][4];
  }

  static int count;
  static long wide;
  String text;

  static int next() {
    return ++count;
  }

  static Main none() {
    count += 100;
    return null;
  }

  static void order() {
    int at = 0;
    int[] cells = {10, 20, 30, 40};
    cells[at++] = cells[at++] + at;
    cells[next()] += next();
    cells[at] = at = 0;
    at += (at = 3) * at++;
    at *= 1.5;
    say(cells[0] + " " + cells[1] + " " + cells[2] + " " + at + " " + none().count++ + " " + count);
    byte small = 127;
    char letter = 'a';
    long[] longs = {1};
    small++;
    small >>>= 1;
    letter += 1.9;
    at <<= 33L;
    at += 40000;
    say(small + " " + letter++ + ++letter + " " + at + " " + longs[0]++ + (longs[0] <<= 40) + (wide = longs[0]--) + --wide);
    Main main = new Main();
    String[] texts = {null};
    main.text += null;
    say((main.text += 1 + 2) + (texts[0] += 'c' + "d" + 1.5f) + true + null + (short) 3 + (Object) null);
    double nan = 0.0 / count * (1 / 0.0);
    say((nan < 1) + " " + !(nan < 1) + " " + (nan >= 1) + " " + !(nan > 1) + " " + (nan != nan) + " " + ((float) nan <= 1));
  }
}
