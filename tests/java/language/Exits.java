class Exits {
  final StringBuffer log = new StringBuffer();
  final int blank;
  static final int STATIC_BLANK;

  static {
    int value;
    if (Main.count > 0 && (value = 2) > 0) STATIC_BLANK = value;
    else STATIC_BLANK = 1;
  }

  Exits() {
    try {
      log.append("made ");
    } finally {
      blank = 4;
    }
  }

  long nested(int how) {
    long result = how;
    try {
      rounds:
      for (int round = 0; round < 2; round++) {
        try {
          synchronized (log) {
            try {
              if (how == 0) return result;
              if (how == 1) continue rounds;
              if (how == 2) break rounds;
              if (how == 3) throw new IllegalArgumentException();
            } catch (ArithmeticException never) {
              log.append("never");
            } finally {
              result += 10;
              if (how == 4) throw new ArithmeticException();
            }
          }
        } catch (IllegalArgumentException caught) {
          log.append('c');
          return -result;
        } finally {
          try {
            int inner = 1 / (how - 1);
          } catch (ArithmeticException swallowed) {
            log.append('s');
          }
        }
      }
    } finally {
      log.append('f');
      if (how == 4) return 44;
    }
    return result;
  }

  int overridden() {
    for (; ; ) {
      try {
        throw new Exception();
      } finally {
        break;
      }
    }
    try {} catch (RuntimeException never) { return 1; } finally { log.append('e'); }
    try {
      return 2;
    } finally {
      return 3;
    }
  }

  String choose(int key) {
    String text = "";
    switch (key) {
      case Integer.MIN_VALUE:
        if (true) break;
        int shared;
      default:
        text += "default";
      case 'a':
        shared = 5;
        text += shared;
        break;
      case Integer.MAX_VALUE:
    }
    switch ((byte) key) {}
    switch ((char) key) { case 0: case 1: case 3: text += "low"; }
    return text;
  }

  void run() {
    for (int how = 0; how < 6; how++) log.append(nested(how)).append(' ');
    Main.say(overridden() + " " + log + blank + STATIC_BLANK);
    Main.say(choose(Integer.MIN_VALUE) + choose(Integer.MAX_VALUE) + choose(97) + choose(2) + choose(3));
    int unset, turns = 0;
    while (++turns < 9 && false) turns += unset;
    do if (turns++ > 3) break; else continue; while (true || turns > unset);
    if (turns > 0 ? false : false) Main.say("" + unset);
    block: {
      if (turns > 0 || (unset = 1) > 0) break block;
      turns = unset;
    }
    Main.say(turns + " " + (turns > 0 && false) + " " + (true ? turns : 1.5) + " " + (turns > 0 | true));
  }
}
