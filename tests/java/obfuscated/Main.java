/** ProGuard gives its members one name for many types, and its classes names that differ only in case. */
public class Main {
  public static void main(String[] args) throws Exception {
    Worker worker = new Worker();
    worker.start();
    worker.join();
    System.out.println(worker.number() + " " + worker.text() + " " + worker.wide() + " " + new Other().text());
  }
}

class Worker extends Thread {
  int number = 1;
  long wide = 1L << 60;
  String text = "text";
  int constructor = 2, __proto__ = 3, toString = 4;

  int number() { return number + constructor + __proto__ + toString + constructor() + __proto__(); }
  long wide() { return wide; }
  String text() { return text; }
  int constructor() { return 10; }
  int __proto__() { return 20; }

  public void run() {
    try { Thread.sleep(number++); } catch (InterruptedException e) { wide = 0; } finally { text += number; }
  }
}

class Other {
  String text() { return "other"; }
}
