import java.lang.ref.WeakReference;

/** Object, Class, Throwable and System.arraycopy. */
public class Main {
  public static void main(String[] args) throws Exception {
    identities();
    classes();
    throwables();
    copies();
  }

  static void identities() {
    Object[] objects = {new Object(), new int[1], new String[0][0], new Main(), new Hashed(), "text".getClass()};
    for (int i = 0; i < objects.length; i++) {
      Object object = objects[i];
      String usual = object.getClass().getName() + "@" + Integer.toHexString(object.hashCode());
      System.out.println(object.getClass() + " " + object.toString().equals(usual) + " " + object.equals(objects[0])
          + " " + (object.hashCode() == System.identityHashCode(object)) + " " + (object.hashCode() == objects[0].hashCode()));
    }
    WeakReference reference = new WeakReference(objects);
    System.out.println(reference.get() == objects);
    reference.clear();
    System.out.println(reference.get());
  }

  static void classes() throws Exception {
    String[] names = {
      "Slow", "Slow", "Shape", "Named", "Needy", "Failing", "Nowhere", "", "java/lang/String", "java.lang.String",
      "java.lang.StringBuffer", "java.lang.Integer", "java.lang.Error", "[I", "[[Ljava.lang.String;", "[LNowhere;", "[X", "__proto__"
    };
    for (int i = 0; i < names.length; i++) {
      try {
        Class type = Class.forName(names[i]);
        System.out.println(type + " " + type.isArray() + " " + type.isInterface() + " " + type.isInstance("") + " " + type.isInstance(null)
            + " " + type.isAssignableFrom(new Hashed().getClass()) + " " + (type == Class.forName(type.getName())));
        System.out.println("  made '" + type.newInstance() + "'");
      } catch (Exception e) {
        System.out.println("  " + e.getClass().getName());
      }
    }
    System.out.println(Hashed.class.getName() + " " + int[].class.getName());
  }

  static void throwables() {
    Object[] all = {
      new Throwable(), new Error("e"), new RuntimeException((String) null), new Excuse(), new Excuse().getMessage(),
      new ArrayIndexOutOfBoundsException(3), new StringIndexOutOfBoundsException(-1), new NumberFormatException("")
    };
    for (int i = 0; i < all.length; i++) System.out.println(all[i] + " " + (all[i] instanceof RuntimeException));
  }

  static void copies() {
    int[] places = {-1, 0, 2, 5, 6, Integer.MAX_VALUE};
    for (int i = 0; i < places.length; i++) {
      for (int j = 0; j < places.length; j++) {
        char[] chars = "abcde".toCharArray();
        long[] longs = {1, 2, 3, 4, 5};
        String line = copy(chars, places[i], chars, places[j], 3) + copy(longs, places[i], longs, places[j], 3);
        line += copy(chars, places[i], new char[5], 0, places[j]);
        System.out.println(line + new String(chars) + longs[0] + longs[1] + longs[2] + longs[3] + longs[4]);
      }
    }
    Object[] kinds = {null, "text", new byte[1], new boolean[1], new long[1], new Object[1], new String[1], new int[1][1]};
    for (int i = 0; i < kinds.length; i++) {
      String line = "";
      for (int j = 0; j < kinds.length; j++) line += copy(kinds[i], 0, kinds[j], 0, 1);
      System.out.println(line);
    }
    String[] strings = new String[3];
    System.out.println(copy(new Object[] {"a", new Object(), "c"}, 0, strings, 0, 3) + strings[0] + strings[1] + strings[2]);
  }

  static String copy(Object source, int from, Object target, int to, int count) {
    try {
      System.arraycopy(source, from, target, to, count);
      return "ok ";
    } catch (IndexOutOfBoundsException e) {
      return "index ";
    } catch (ArrayStoreException e) {
      return "store ";
    } catch (NullPointerException e) {
      return "null ";
    }
  }
}

interface Named {}

abstract class Shape {}

class Hashed extends Shape implements Named {
  public int hashCode() {
    return -2;
  }
}

class Needy {
  Needy(int argument) {}
}

class Failing {
  Failing() {
    throw new IllegalStateException();
  }
}

/** Blocks both while it is initialised and while it is constructed. */
class Slow extends Thread {
  static {
    nap();
    System.out.println("Slow is initialised");
  }

  private int number;

  Slow() {
    nap();
    number = 7;
  }

  static void nap() {
    try {
      Thread.sleep(5);
    } catch (InterruptedException e) {
      System.out.println(e);
    }
  }

  public String toString() {
    return "slow " + number;
  }
}

class Excuse extends RuntimeException {
  Excuse() {
    super("late");
  }

  public String getMessage() {
    return "too " + super.getMessage();
  }
}
