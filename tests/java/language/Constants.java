class Constants {
  static final int FORWARD = Later.VALUE * 2;
  static final String TEXT = "a" + 1 + 'b' + 2L + 1.0f + 1e10 + true + (char) 65 + (byte) 200;
  final int instance = 3;

  static class Later {
    static final int VALUE = 21;
    static final int CYCLE = Later.OTHER + 1, OTHER = Later.CYCLE + 1;

    static {
      Main.say("Later is initialized");
    }
  }

  static String kind(char value) { return "char"; }
  static String kind(short value) { return "short"; }
  static String kind(int value) { return "int"; }
  static String kind(float value) { return "float"; }
  static String kind(Object value) { return "Object"; }
  static String kind(String value) { return "String"; }
  static String kind(int[] value, long other) { return "int[]"; }
  static String kind(Object[] value, int other) { return "Object[]"; }

  void run() {
    Main.say(FORWARD + " " + TEXT + " " + (TEXT == "a1b21.01.0E10trueA-56") + " " + Later.VALUE);
    Main.say(Later.CYCLE + " " + Later.OTHER);
    Main.say((1 << 33) + " " + (1L << 65) + " " + (-1 >>> 28) + " " + (-1L >>> 60) + " " + -7 / 2 + " " + -7 % 2 + " " + ~5L);
    Main.say(Integer.MIN_VALUE / -1 + " " + Long.MIN_VALUE / -1 + " " + 123456789 * 987654321 + " " + -7.5 % 2 + " " + 1 / -0.0);
    Main.say((int) 1e20 + " " + (long) -1e30 + " " + (int) (0.0 / 0) + " " + (byte) 300.7 + " " + (int) (char) -1 + " " + (int) -0.5);
    Main.say((long) (float) 9007199791611905L + " " + (0.1f + 0.2f) + " " + (0.1f + 0.2) + " " + (0.0 == -0.0) + " " + (16777217 == 16777216f));
    Main.say((true ^ true | false & true) + " " + 1.00000017881393421514957253748434595763683319091796875001f + " " + -0f);
    final byte narrow = 'a' + 1;
    char letter = narrow;
    int number = 66;
    byte small = 1;
    boolean yes = number > 0;
    Main.say((yes ? letter : 0) + " " + (yes ? letter : number) + " " + (yes ? 1 : 'a') * 1 + " " + (yes ? null : "text"));
    Main.say(kind(letter) + kind(small) + kind(+letter) + kind(1L) + kind(null) + kind((Object) "") + kind(yes ? small : (short) 1));
    Main.say(kind(new int[0], 1) + kind(new int[0][], 'c') + kind(new char[0]));
    switch (number) {
      case instance * 22:
        Main.say("an instance's constant " + this.instance);
    }
    double[] zeros = {0, -0.0, 1};
    try {
      Main.say(zeros[0] + " " + zeros[1]);
      number = 1 / 0;
    } catch (ArithmeticException expected) {
      Main.say("left to throw");
    }
  }
}
