/** A monitor stays held while its owner sleeps and other threads take many turns, and passes on through wait and notify. */
public class Main {
  static final Object lock = new Object();
  static boolean hasEntered;

  static void sleep(int millis) {
    try { Thread.sleep(millis); } catch (InterruptedException e) { System.out.println("unexpected"); }
  }

  public static void main(String[] args) throws Exception {
    Thread latecomer = new Thread() {
      public void run() {
        synchronized (lock) {
          hasEntered = true;
          lock.notify();
          Main.sleep(100);
          System.out.println("the latecomer leaves");
        }
      }
    };
    Thread owner = new Thread() {
      public void run() {
        synchronized (lock) {
          Main.sleep(900);
          System.out.println("entered while held: " + hasEntered);
          try { while (!hasEntered) lock.wait(); } catch (InterruptedException e) { System.out.println("unexpected"); }
          Main.sleep(100);
          System.out.println("the owner leaves");
        }
      }
    };
    owner.start();
    for (int turn = 0; turn < 10; turn++) sleep(50);
    latecomer.start();
    latecomer.join();
    sleep(20);
    synchronized (lock) { System.out.println("main enters"); }
  }
}
