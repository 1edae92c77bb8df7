import java.util.Vector;

/** Sleeps between allocating an object and calling its constructor, for a class of the library and for one of its own. */
public class Main extends Vector {
  Main(int capacity) { super(capacity); }

  static int slowly(int value) throws InterruptedException {
    Thread.sleep(400);
    return value;
  }

  public static void main(String[] args) throws InterruptedException {
    System.out.println(new Integer(slowly(7)).toString() + new StringBuffer("" + slowly(8)));
    System.out.println(new Main(slowly(9)).capacity());
  }
}
