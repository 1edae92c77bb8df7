import java.util.*;

/** What optimised code takes for granted, each made false once the code is hot. */
public class Main {
  static int counter;
  static int[] table = new int[100];
  int total;
  double level;

  /** Fields that a loop keeps in variables, with a second name for the object, and a failure half way. */
  static int accumulate(Main a, Main b, int turns, int[] limit) {
    for (counter = 0; counter < turns; counter++) {
      a.total += b.total % 7 + limit[counter / 50];
      b.level = a.level * 0.5 + a.total;
      if (counter % 9 == 0) b.total++;
    }
    return a.total + (int) b.level;
  }

  static int sumTable() {
    int sum = 0;
    for (int i = 0; i < table.length; i++) sum += table[i] += i;
    return sum;
  }

  static int swapWithin(int[] other) {
    int sum = 0;
    for (int i = 0; i < 100; i++) {
      sum += table[i];
      if (i == 50) { int[] old = table; table = other; other = old; }
    }
    return sum;
  }

  /** More classes than an engine is quick with, in variables that change. */
  static int chain(Shape[] shapes) {
    int sum = 0;
    Shape last = shapes[0];
    for (int i = 0; i < shapes.length; i++) {
      Shape shape = shapes[i];
      sum = sum * 3 + shape.twice() + last.sides();
      if (i % 3 == 0) shape = last;
      sum += shape.sides() + shape.meets(last);
      last = shapes[i];
    }
    return sum;
  }

  static int useLibrary(Stack stack, Random random, int index) {
    stack.push(new Integer(random.nextInt() & 255));
    stack.addElement(new StringBuffer("n").append(index).toString());
    int sum = ((String) stack.pop()).length() + ((Integer) stack.elementAt(index)).intValue();
    for (Enumeration each = stack.elements(); each.hasMoreElements(); ) sum += each.nextElement().hashCode();
    stack.removeAllElements();
    return sum;
  }

  static void fail(int n) throws Refusal { if (n % 3 == 0) throw new Refusal(n); }

  static synchronized int guarded(int n) throws Refusal {
    try {
      fail(n);
      return 1;
    } finally {
      counter++;
    }
  }

  static void fields() {
    Main one = new Main(), other = new Main();
    int sum = 0;
    for (int i = 0; i < 150; i++) sum += accumulate(one, i < 120 ? other : one, 100, new int[2]);
    try {
      accumulate(one, other, 100, new int[1]);
    } catch (ArrayIndexOutOfBoundsException outside) {
      System.out.println("fields " + sum + " " + counter + " " + one.total + " " + other.total + " " + (int) other.level);
    }
  }

  static void arrays() {
    int sum = 0;
    for (int i = 1; i <= 600; i++) {
      if (i % 150 == 0) table = new int[100 + i];
      sum += sumTable() + (i > 500 ? swapWithin(new int[100]) : 0);
    }
    table = null;
    try {
      sumTable();
    } catch (NullPointerException none) {
      System.out.println("arrays " + sum);
    }
  }

  static void classes() {
    Shape[] shapes = { new S1(), new S2(), new S3(), new S4(), new S5(), new S6(), new S2(), new S5() };
    int sum = 0;
    for (int i = 0; i < 400; i++) {
      if (i == 300) shapes[6] = new Shape() { int sides() { return 99; } };
      sum = sum * 31 + chain(shapes);
    }
    System.out.println("classes " + sum);
  }

  static void library() throws InterruptedException {
    final Stack stack = new Stack();
    Random random = new Random(5), sleepy = new Random(5) {
      protected int next(int bits) {
        try { Thread.sleep(1); } catch (InterruptedException never) {}
        return 77;
      }
    };
    int sum = 0;
    for (int i = 0; i < 600; i++) sum = sum * 31 + useLibrary(stack, i % 100 == 99 && i > 400 ? sleepy : random, 0);
    Thread holder = new Thread() {
      public void run() {
        synchronized (stack) {
          try { Thread.sleep(200); } catch (InterruptedException never) {}
          System.out.println("held with " + stack.size());
        }
      }
    };
    holder.start();
    Thread.sleep(50);
    sum += useLibrary(stack, random, 0);
    try {
      useLibrary(stack, random, 5);
    } catch (ArrayIndexOutOfBoundsException outside) {
      System.out.println("library " + sum);
    }
  }

  static void exceptions() throws InterruptedException {
    Hashtable keys = new Hashtable();
    int sum = counter = 0;
    for (int i = 0; i < 900; i++) {
      try { sum += guarded(i); } catch (Refusal refusal) { sum += refusal.code; }
      try { keys.get(new Refusal(i)); } catch (IllegalArgumentException odd) { sum++; }
    }
    // It would wait for ever, had an exception left the monitor held.
    Thread other = new Thread() {
      public void run() {
        try { guarded(1); } catch (Refusal never) {}
      }
    };
    other.start();
    other.join();
    try { sum += Broken.value; } catch (Error broken) { System.out.println("exceptions " + sum + " " + counter); }
  }

  public static void main(String[] args) throws InterruptedException {
    fields();
    arrays();
    classes();
    library();
    exceptions();
  }
}

class Refusal extends Exception {
  final int code;

  Refusal(int code) { this.code = code; }

  public int hashCode() {
    if (code % 2 == 1) throw new IllegalArgumentException();
    return code;
  }
}

class Broken {
  static int value = new Refusal(1).hashCode();
}

abstract class Shape {
  int size = sides();

  abstract int sides();

  int twice() { return size + sides(); }

  int meets(Shape other) { return sides() * 7 - other.sides(); }
}

class S1 extends Shape { int sides() { return 1; } }

class S2 extends Shape { int sides() { return 2; } }

class S3 extends Shape { int sides() { return 3; } }

class S4 extends S3 { int meets(Shape other) { return other.twice(); } }

class S5 extends Shape { int sides() { return 5; } }

class S6 extends S5 { int sides() { return super.sides() + 1; } }
