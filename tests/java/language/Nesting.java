class Nesting {
  private int secret = 1;
  private static long total;
  private String name = "outer";

  private Nesting(int secret) {
    this.secret = secret;
  }

  Nesting() {}

  private String whisper() {
    return "whisper " + secret;
  }

  String speak() {
    return "Nesting";
  }

  class Inner {
    static final int LIMIT = 3;
    private String name = "inner";

    private Inner() {}

    Inner(int ignored) {
      this();
    }

    class Innermost {
      String describe() {
        total += secret++ << 33L;
        Nesting.this.name += "!";
        return name + " " + Nesting.this.name + " " + whisper() + " " + total--;
      }
    }
  }

  class Heir extends Inner {
    Heir() {
      super(secret);
    }
  }

  static class Stranger extends Inner {
    Stranger(Nesting home) {
      home.super();
    }
  }

  static class Loud extends Nesting {
    String whisper() {
      return "not an override";
    }

    String speak() {
      return new Object() {
        public String toString() {
          return "Loud, " + Loud.super.speak() + ", " + new Inner().new Innermost().describe();
        }
      }.toString();
    }
  }

  static class Holder {
    final Object held;

    Holder(Object held) {
      this.held = held;
    }
  }

  class Early extends Holder {
    Early(final long number) {
      super(new Object() {
        public String toString() {
          return "early " + number;
        }
      });
    }
  }

  abstract static class Half implements Runnable {
    void twice() {
      run();
      run();
    }
  }

  interface Shape {
    Object MARK = new StringBuffer("mark");

    class Plain implements Shape {}
  }

  void run() throws Exception {
    Nesting other = new Nesting(7);
    Main.say(other.new Inner().new Innermost().describe() + " " + new Heir().new Innermost().describe());
    Main.say(new Stranger(other).new Innermost().describe() + " " + new Loud().speak() + " " + new Early(5).held);
    Main.say(other.new Inner(2) { public String toString() { return "qualified " + LIMIT + secret; } });
    Main.say(Shape.Plain.MARK + " " + new Inner().name);
    try {
      other = null;
      other.new Inner();
    } catch (NullPointerException expected) {
      Main.say("no enclosing object");
    }
    captures(2, 0.5);
  }

  void captures(final int first, final double second) throws Exception {
    final String late;
    final int constant = 9;
    late = "late" + first;
    class Base {
      String text = late + constant;

      Base() {
        this(first);
      }

      Base(int depth) {
        if (depth > 0) text += new Base(depth - 1).text;
      }

      class Member {
        double value = second + secret;
      }
    }
    class Derived extends Base {
      Object again(final int first) {
        return new Base() {
          { text += " " + first + " " + new Member().value; }

          public String toString() {
            return text;
          }
        };
      }
    }
    Main.say(new Derived().again(8));
    new Half() {
      int runs;

      {
        if (first > 5) throw new Exception();
      }

      public void run() {
        Main.say("run " + ++runs + new Derived().text.length());
      }
    }.twice();
  }
}
