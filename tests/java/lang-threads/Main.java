/** Thread, and Object's wait and notify. */
public class Main implements Runnable {
  static final int[] lock = new int[1];

  public static void main(String[] args) throws Exception {
    Thread waiter = new Thread(new Main(), "waiter");
    System.out.println(waiter.getName() + " " + waiter.isAlive() + " " + waiter.getPriority());
    synchronized (lock) {
      waiter.start();
      while (lock[0] == 0) lock.wait();
      System.out.println("woken " + waiter.isAlive());
    }
    waiter.interrupt();
    waiter.join();
    System.out.println("joined " + waiter.isAlive());

    Thread subclass = new Thread(new Runnable() {
      public void run() {
        Thread.yield();
        System.out.println("target on " + Thread.currentThread().getName());
      }
    }, "subclass") {
      public void run() {
        super.run();
        System.out.println("after the target " + (Thread.currentThread() == this));
      }
    };
    subclass.start();
    subclass.join();

    long before = System.currentTimeMillis();
    synchronized (lock) {
      lock.wait(20);
      lock.wait(0, 1);
    }
    System.out.println("timed out " + (System.currentTimeMillis() - before >= 20));
    for (int mistake = 0; mistake < 8; mistake++) {
      try {
        make(mistake, waiter);
      } catch (RuntimeException e) {
        System.out.println(mistake + " " + e.getClass().getName());
      }
    }
  }

  public void run() {
    synchronized (lock) {
      lock[0] = 1;
      lock.notifyAll();
      try {
        while (true) lock.wait();
      } catch (InterruptedException e) {
        System.out.println("interrupted");
      }
    }
  }

  static void make(int mistake, Thread ended) throws InterruptedException {
    switch (mistake) {
      case 0: lock.wait(); break;
      case 1: lock.notify(); break;
      case 2: synchronized (lock) { lock.wait(-1); } break;
      case 3: synchronized (lock) { lock.wait(1, 1000000); } break;
      case 4: ended.start(); break;
      case 5: ended.setPriority(11); break;
      case 6: new Thread((String) null); break;
      default: Thread.sleep(-1);
    }
  }
}
