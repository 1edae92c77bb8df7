class Names {
  interface Top {
    String WHO = "Top";

    String name();
  }

  interface Left extends Top {}

  interface Right extends Top {
    boolean equals(Object other);
  }

  static class Parent {
    static String kind = "static Parent";
    String field = "Parent";
    private String hidden = "Parent's own";

    static String which() { return "Parent"; }
    public String name() { return "named by Parent"; }
  }

  static String hidden = "the enclosing class's";

  static class Child extends Parent implements Left, Right {
    String field = "Child";

    static String which() { return "Child"; }

    String all() {
      return field + super.field + ((Parent) this).field + " " + WHO + " " + hidden + " " + kind;
    }
  }

  void run() {
    Child Child = new Child();
    Parent parent = Child;
    Right right = Main.count > 0 ? null : (Right) (Left) parent;
    Main.say(Child.all() + " " + parent.which() + Child.which() + " " + right.name() + right.equals(parent));
    Object grid = new Child[1][1];
    Main.say((grid instanceof Top[][]) + " " + (grid instanceof Object[]) + " " + (null instanceof Top) + " " + ((Top[][]) grid)[0][0]);
    java.lang.String String = java.lang.String.valueOf(right.hashCode() == Child.hashCode());
    String: for (;;) break String;
    Main.say(String);
  }
}

class Square extends shapes.Shape implements Runnable {
  public void run() {
    new Runnable() {
      public void run() {
        sides += 4;
        made++;
        Main.say(describe() + " " + sides + " " + made + " " + new Corner() {}.angle + " " + area());
      }
    }.run();
  }

  int secretArea() {
    return 2;
  }
}
