/** The deepest calls have no stack left to run their handlers on, yet must leave their monitors. */
public class Main {
  static final Main LOCK = new Main();

  static void inBlock(int depth) {
    synchronized (LOCK) { if (depth != 0) inBlock(depth - 1); }
  }

  synchronized void inMethod(int depth) {
    if (depth != 0) inMethod(depth - 1);
  }

  static void recurse(boolean usesBlock, int depth) {
    if (usesBlock) inBlock(depth);
    else LOCK.inMethod(depth);
  }

  static String monitor() {
    try {
      LOCK.notify();
      return "held";
    } catch (IllegalMonitorStateException free) {
      return "free";
    }
  }

  static void overflow(boolean usesBlock) {
    try {
      recurse(usesBlock, -1);
    } catch (VirtualMachineError error) {
      System.out.println(monitor());
    }
  }

  public static void main(String[] args) {
    for (int round = 0; round < 4; round++) {
      boolean usesBlock = round % 2 == 0;
      overflow(usesBlock);
      synchronized (LOCK) { overflow(usesBlock); }
      for (int i = 0; i < 2000; i++) recurse(usesBlock, 10);
    }
  }
}
