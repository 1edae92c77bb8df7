import java.util.*;
import javax.microedition.midlet.MIDlet;

/** Keeps a thread in each sort of wait, under each sort of frame, for its first second. Each says how it came out. */
public class Main extends MIDlet {
  static final Object HELD = new Object(), SIGNAL = new Object();
  static final Timer TIMER = new Timer(), CANCELLED = new Timer();
  static volatile boolean isOver;
  static int repeats, steady;
  static Thread[] threads = new Thread[20];

  static void say(String line) {
    System.out.println(line);
  }

  static void nap(int ms) {
    try {
      Thread.sleep(ms);
    } catch (InterruptedException unexpected) {
      throw new RuntimeException(unexpected.toString());
    }
  }

  static int slowly(int value) {
    nap(1000);
    return value;
  }

  static class Slow {
    static int value = slowly(11);
  }

  static class SlowChild extends Slow {
    static int doubled = 2 * value;
  }

  static class Named {
    static int value = slowly(12);
  }

  static class Built {
    int value = slowly(13);

    public Built() {}
  }

  static class Broken {
    static int value = 1 / repeats;
  }

  static class Sized extends Vector {
    Sized(int capacity) {
      super(capacity);
    }
  }

  static class Late extends Vector {
    Late() {
      super(slowly(6));
    }
  }

  static class Plain {
    final int value;

    Plain(int value) {
      this.value = value;
    }
  }

  static synchronized String guarded(long wide, String text) {
    return text + wide + slowly(1);
  }

  static String finishing(double fraction, long wide) {
    try {
      try {
        throw new IllegalStateException("pending");
      } finally {
        fraction += wide * 0.5 + slowly(2);
      }
    } catch (IllegalStateException thrown) {
      return thrown.getMessage() + " " + fraction + " " + (wide + slowly(0));
    }
  }

  static String act(int role) throws Exception {
    switch (role) {
      case 0:
        synchronized (HELD) {
          synchronized (HELD) {
            return "held " + slowly(0);
          }
        }
      case 1:
        synchronized (HELD) {
          return "entered";
        }
      case 2:
        synchronized (SIGNAL) {
          synchronized (SIGNAL) {
            SIGNAL.wait();
          }
          SIGNAL.notify();
          return "notified";
        }
      case 3:
        synchronized (SIGNAL) {
          SIGNAL.wait(900);
          return "timed out";
        }
      case 4:
        threads[0].join();
        return "joined";
      case 5:
      case 6:
        return guarded(Long.MIN_VALUE + role, "guarded ");
      case 7:
        return "initialised " + SlowChild.doubled;
      case 8:
        return "awaited " + Slow.value;
      case 9:
        return Class.forName("Main$Named").getName() + " " + Named.value;
      case 10:
        return "built " + ((Built) Class.forName("Main$Built").newInstance()).value;
      case 11:
        return "half made " + new Integer(slowly(3)) + new Plain(4).value;
      case 12:
        return "half made " + new Sized(slowly(5)).capacity();
      case 13:
        return "half made " + new Late().capacity();
      case 14:
        return "half made " + new Plain(slowly(7)).value;
      case 15:
        return finishing(0.25, 1L << 60);
      case 16:
        while (!isOver) Thread.yield();
        return "yielded";
      case 17:
        while (!isOver) {}
        return "spun";
      case 18:
        try {
          Thread.sleep(60000);
        } catch (InterruptedException interrupted) {
          return "interrupted";
        }
      default:
        return "done early";
    }
  }

  protected void startApp() {
    try {
      say("" + Broken.value);
    } catch (Error failed) {
      say("failed");
    }
    for (int at = 0; at < threads.length; at++) {
      final int role = at;
      threads[at] = new Thread(new Runnable() {
        public void run() {
          try {
            say(Thread.currentThread().getName() + ": " + act(role));
          } catch (Exception unexpected) {
            throw new RuntimeException(unexpected.toString());
          }
        }
      }, "role " + role);
      threads[at].start();
    }
    threads[4].setPriority(7);
    final Thread unstarted = new Thread() {
      public void run() {
        say(getName() + " began with priority " + getPriority());
      }
    };
    unstarted.setPriority(2);

    final TimerTask repeating = new TimerTask() {
      public void run() {
        repeats++;
      }
    };
    TIMER.schedule(repeating, 0, 170);
    TIMER.scheduleAtFixedRate(new TimerTask() {
      public void run() {
        steady++;
      }
    }, new Date(System.currentTimeMillis() + 50), 110);
    CANCELLED.cancel();
    new Timer().schedule(new TimerTask() {
      public void run() {
        slowly(0);
        isOver = true;
        say("alive " + threads[18].isAlive() + " " + threads[19].isAlive() + " " + threads[4].getPriority());
        threads[18].interrupt();
        unstarted.start();
        synchronized (SIGNAL) {
          SIGNAL.notifyAll();
        }
        say("timers " + repeats + " " + steady + " " + repeating.scheduledExecutionTime() + " " + repeating.cancel());
        try {
          CANCELLED.schedule(this, 1);
        } catch (IllegalStateException cancelled) {
          say("the timer was cancelled");
        }
        try {
          say("" + Broken.value);
        } catch (NoClassDefFoundError failed) {
          say("the class had failed");
        }
      }
    }, 10);
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}
}
