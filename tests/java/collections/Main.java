import java.util.*;

public class Main {
  static class Key {
    final int id;
    Key(int id) { this.id = id; }
    public int hashCode() { return id % 3 - 1; }
    public boolean equals(Object other) { return other instanceof Key && ((Key) other).id == id; }
    public String toString() { return "k" + id; }
  }

  static class Peeking extends Stack {
    public void addElement(Object element) { super.addElement("<" + element + ">"); }
    String inside() { return elementCount + "/" + elementData.length + " " + elementData[0] + " " + elementData[elementCount]; }
    void dropLast() { elementData[--elementCount] = null; }
  }

  static class Growing extends Hashtable {
    protected void rehash() { System.out.println("rehash at " + size()); super.rehash(); }
    public Object get(Object key) { return "got " + super.get(key); }
  }

  static void show(Enumeration all) {
    while (all.hasMoreElements()) System.out.print(all.nextElement() + " ");
    System.out.println();
  }

  static void vectors() {
    Random random = new Random(7);
    Vector v = new Vector(0, 3);
    for (int step = 0; step < 300; step++) {
      int index = random.nextInt(v.size() + 3) - 1;
      Object item = random.nextInt(8) == 0 ? null : new Key(random.nextInt(6));
      try {
        switch (random.nextInt(14)) {
          case 0: case 1: v.addElement(item); break;
          case 2: case 3: v.insertElementAt(item, index); break;
          case 4: v.removeElementAt(index); break;
          case 5: System.out.print(v.removeElement(item)); break;
          case 6: v.setElementAt(item, index); break;
          case 7: System.out.print(v.elementAt(index)); break;
          case 8: System.out.print(v.indexOf(item, index) + " " + v.indexOf(item) + " " + v.contains(item)); break;
          case 9: System.out.print(v.lastIndexOf(item, index) + " " + v.lastIndexOf(item)); break;
          case 10: v.setSize(index); break;
          case 11: v.trimToSize(); break;
          case 12: v.ensureCapacity(2 * index); break;
          default: System.out.print(v.firstElement() + " " + v.lastElement());
        }
      } catch (RuntimeException e) {
        System.out.print(e.getClass().getName());
      }
      System.out.print(step % 10 == 9 ? " " + v + v.capacity() + "\n" : ";");
    }
    v.removeAllElements();
    v.addElement("a");
    String[] strings = new String[2];
    v.copyInto(strings);
    System.out.println(strings[0] + strings[1]);
    try { v.copyInto(new Key[1]); } catch (ArrayStoreException e) { System.out.println("wrong type"); }
    try { v.copyInto(new Object[0]); } catch (IndexOutOfBoundsException e) { System.out.println("too short"); }
    try { new Vector(-1); } catch (IllegalArgumentException e) { System.out.println("negative"); }
    Enumeration live = v.elements();
    v.addElement("b");
    show(live);
    try { live.nextElement(); } catch (NoSuchElementException e) { System.out.println("no more"); }
  }

  static void stacks() {
    Peeking stack = new Peeking();
    try { stack.pop(); } catch (EmptyStackException e) { System.out.println("empty " + stack.empty()); }
    for (int n = 0; n < 12; n++) stack.push("" + n);
    stack.dropLast();
    System.out.println(stack.inside() + stack.pop() + stack.peek() + stack.search("<7>") + stack.search("7"));
  }

  static void tables(Hashtable table) {
    Random random = new Random(11);
    for (int step = 0; step < 240; step++) {
      int n = random.nextInt(20);
      Object key = step % 3 == 0 ? new Key(n) : step % 3 == 1 ? (Object) new Integer(n * 37 - 200) : "level" + n;
      System.out.print(random.nextInt(4) == 0 ? table.remove(key) : table.put(key, new Integer(step)));
      System.out.print(table.containsKey(key) ? '+' : '-');
      if (step % 60 == 12) System.out.println(table);
    }
    show(table.keys());
    show(table.elements());
    System.out.println(table.get(new Key(4)) + " " + table.contains(new Integer(239)) + table.contains("x") + table.size());
    for (Enumeration keys = table.keys(); keys.hasMoreElements();) table.remove(keys.nextElement());
    System.out.println(table.isEmpty());
    try { table.put("a", null); } catch (NullPointerException e) { System.out.println("null value"); }
    try { table.get(null); } catch (NullPointerException e) { System.out.println("null key"); }
  }

  static void locking() throws InterruptedException {
    final Vector shared = new Vector();
    Thread adder = new Thread() { public void run() { shared.addElement("late"); } };
    synchronized (shared) {
      adder.start();
      Thread.sleep(50);
      shared.addElement("first");
    }
    adder.join();
    System.out.println(shared);
  }

  public static void main(String[] args) throws Exception {
    vectors();
    stacks();
    tables(new Growing());
    tables(new Hashtable(0));
    locking();
  }
}
