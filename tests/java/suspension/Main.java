import java.io.DataInputStream;
import java.io.InputStream;
import java.util.Hashtable;
import java.util.Vector;

/** Stops in every awkward place: first by sleeping, and then by running out of fuel. */
public class Main extends Vector {
  static boolean spins;
  static int count;
  static final Object lock = new Object();

  static int pause(int value) {
    if (spins) for (int turn = 0; turn < 60000; turn++) {}
    else try { Thread.sleep(1); } catch (InterruptedException e) { say("unexpected"); }
    return value;
  }

  static void say(String text) { System.out.println(text); }

  Main(int size) {
    super(pause(size) > 0 ? pause(size) : 1);
    addElement(new Key(pause(size)));
  }

  static synchronized void increment(boolean fails) {
    count = count + pause(1);
    if (fails) throw new IllegalArgumentException("" + pause(2));
  }

  static long unwind(long kept) {
    try {
      try { increment(true); } finally { kept += pause(1); }
    } catch (IllegalArgumentException e) {
      return kept * pause(3) + e.getMessage().length();
    } finally {
      kept = pause(0);
    }
    return 0;
  }

  static void awkwardPlaces() throws Exception {
    double[] doubles = {0.5, pause(2)};
    say((1L << 60) + pause(1) + " " + (int) (doubles[pause(1)] *= 1.5f + pause(2)) + " " + unwind(1L << 55));
    Main list = new Main(pause(4));
    Hashtable table = new Hashtable();
    for (int n = 0; n < 14; n++) table.put(new Key(n % 12), "v" + n);
    say(table.size() + " " + table.get(new Key(1)) + " " + list.indexOf(new Key(4)) + " " + list);
    say(new StringBuffer().append(new Key(7)).append(pause(8)).toString());
    say("" + new DataInputStream(new InputStream() {
      int next;
      public int read() { return pause(++next); }
    }).readLong());

    Thread[] threads = new Thread[3];
    for (int n = 0; n < threads.length; n++) {
      (threads[n] = new Thread() {
        public void run() {
          for (int turn = 0; turn < 4; turn++) increment(Slow.value != 42);
        }
      }).start();
    }
    for (int n = 0; n < threads.length; n++) threads[n].join();
    say("count " + count);
  }

  static void waitAndNotify() throws Exception {
    Thread waiter = new Thread() {
      public void run() {
        synchronized (lock) {
          try {
            synchronized (lock) { lock.notify(); lock.wait(); }
            say("notified");
            lock.notify();
            lock.wait();
          } catch (InterruptedException e) {
            lock.notifyAll();
            say("interrupted, and the owner again");
          }
        }
      }
    };
    synchronized (lock) {
      waiter.start();
      lock.wait();
      lock.notify();
      say("still the owner " + pause(1));
      lock.wait();
      waiter.interrupt();
      say("interrupting " + pause(1));
    }
    waiter.join();
    synchronized (lock) { lock.wait(5); }
    say("alive " + waiter.isAlive());
  }

  public static void main(String[] args) throws Exception {
    awkwardPlaces();
    waitAndNotify();
    spins = true;
    awkwardPlaces();
    waitAndNotify();
  }
}

class Key {
  final int id;
  Key(int id) { this.id = Main.pause(id); }
  public int hashCode() { return Main.pause(id % 5); }
  public boolean equals(Object other) { return Main.pause(id) == ((Key) other).id; }
  public String toString() { return "key" + Main.pause(id); }
}

class Slower { static int half = Main.pause(21); }

class Slow extends Slower { static int value = half + Main.pause(half); }
