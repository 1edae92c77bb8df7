import java.io.*;
import java.util.*;

/** The library calls code that sleeps, and must go on afterwards as if it had not. */
public class Main {
  static int naps;

  static void nap() {
    naps++;
    try { Thread.sleep(3); } catch (InterruptedException e) { throw new RuntimeException("woken"); }
  }

  static class Key {
    final int id;
    Key(int id) { this.id = id; }
    public int hashCode() { nap(); return id % 2; }
    public boolean equals(Object other) { nap(); return other instanceof Key && ((Key) other).id == id; }
    public String toString() { nap(); if (id < 0) throw new IllegalStateException("nameless"); return "key" + id; }
  }

  static class Drip extends InputStream {
    final byte[] bytes;
    int at;
    Drip(byte[] bytes) { this.bytes = bytes; }
    public int read() { nap(); return at < bytes.length ? bytes[at++] & 255 : -1; }
  }

  /** Only its arrays wait, so a single byte that was written twice would show. */
  static class Sink extends ByteArrayOutputStream {
    public void write(byte[] bytes, int offset, int length) { nap(); super.write(bytes, offset, length); nap(); }
  }

  static class SlowStack extends Stack {
    public void removeElementAt(int index) { super.removeElementAt(index); nap(); }
  }

  /** What the platform's own classes answered before a wait stands, though they change during it. */
  static void changeMeanwhile() {
    final StringBuffer text = new StringBuffer("before");
    Vector vector = new Vector();
    vector.addElement(text);
    vector.addElement(new Object() {
      public String toString() { text.append(" and after"); nap(); return "changer"; }
    });
    System.out.println(vector);

    final Date date = new Date(1);
    Hashtable table = new Hashtable();
    table.put(new Key(1) {
      public boolean equals(Object other) { date.setTime(2); nap(); return other == date; }
    }, "found");
    System.out.println(table.get(date));
  }

  public static void main(String[] args) throws Exception {
    changeMeanwhile();
    final Hashtable table = new Hashtable();
    for (int id = 0; id < 5; id++) table.put(new Key(id), "value" + id);
    System.out.println(table.get(new Key(0)) + " " + table.remove(new Key(2)) + " " + table.containsKey(new Key(2)));

    Thread clearer = new Thread() {
      public void run() { Main.nap(); table.clear(); }
    };
    Object found;
    synchronized (table) {
      clearer.start();
      found = table.get(new Key(0));
    }
    clearer.join();
    System.out.println(found + " " + table.size());

    Vector vector = new Vector();
    for (int id = 0; id < 4; id++) vector.addElement(new Key(id));
    System.out.println(vector.indexOf(new Key(2)) + " " + vector.removeElement(new Key(1)) + " " + vector);
    vector.addElement(new Key(-1));
    try { vector.toString(); } catch (IllegalStateException e) { System.out.println(e.getMessage()); }
    Stack stack = new SlowStack();
    stack.push("only");
    System.out.println(stack.pop() + " " + stack.size());

    Sink sink = new Sink();
    DataOutputStream out = new DataOutputStream(sink);
    out.writeUTF("h\u00e9llo");
    out.writeLong(0x0102030405060708L);
    Writer writer = new OutputStreamWriter(sink, "UTF-8");
    writer.write("\u4e2d\u6587 text");
    writer.flush();
    InputStream drip = new Drip(sink.toByteArray());
    DataInputStream in = new DataInputStream(drip);
    System.out.println(in.readUTF() + " " + in.readLong());
    Reader reader = new InputStreamReader(drip, "UTF-8");
    StringBuffer text = new StringBuffer().append((char) reader.read());
    char[] chars = new char[3];
    for (int count; (count = reader.read(chars)) > 0; ) text.append(chars, 0, count);
    System.out.println(text.append(new Key(7)).toString());
    System.out.println(new Key(8));
  }
}
