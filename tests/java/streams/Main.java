import java.io.*;

public class Main {
  /** Decrypts a byte at a time, and is slow about it. */
  static class Unmasking extends InputStream {
    final InputStream in;
    Unmasking(InputStream in) { this.in = in; }
    public int read() throws IOException {
      Thread.yield();
      int b = in.read();
      return b < 0 ? b : b ^ 0x5a;
    }
  }

  static class Masking extends OutputStream {
    final ByteArrayOutputStream out = new ByteArrayOutputStream(1);
    public void write(int b) { out.write(b ^ 0x5a); }
    public void close() { System.out.println("closed at " + out.size()); }
  }

  static class Trickling extends ByteArrayInputStream {
    Trickling(byte[] bytes) { super(bytes, 1, 5); }
    public int read(byte[] b, int off, int len) { return super.read(b, off, Math.min(len, 2)); }
    public String toString() { return pos + " " + mark + " " + count + " " + buf.length; }
  }

  static class Exposed extends ByteArrayOutputStream {
    void keep(int size) { count = size; buf[0] = 'J'; }
  }

  static void data() throws IOException {
    Masking masking = new Masking();
    OutputStream stream = new DataOutputStream(masking);
    DataOutput out = (DataOutput) stream;
    out.writeBoolean(true);
    out.writeByte(200);
    out.writeShort(-2);
    out.writeChar('\u4e2d');
    out.writeInt(Integer.MIN_VALUE);
    out.writeLong(Long.MIN_VALUE + 1);
    out.writeLong(-5);
    out.writeFloat(0.1f);
    out.writeDouble(-1e300);
    out.writeUTF("a\0\ud800");
    out.writeChars("hi");
    out.write(new byte[] {1, 2, 3});
    stream.close();

    DataInput in = new DataInputStream(new Unmasking(new ByteArrayInputStream(masking.out.toByteArray())));
    System.out.println(in.readBoolean() + " " + in.readByte() + " " + in.readUnsignedShort() + " " + (int) in.readChar());
    System.out.println(in.readInt() + " " + in.readLong() + " " + (in.readLong() == -5));
    System.out.println(in.readFloat() + " " + in.readDouble());
    System.out.println(DataInputStream.readUTF(in).equals("a\0\ud800") + " " + masking.out.size() + " " + in.skipBytes(4));
    byte[] rest = new byte[3];
    in.readFully(rest);
    System.out.println(rest[2]);
    try { in.readInt(); } catch (EOFException e) { System.out.println("end"); }
    in = new DataInputStream(new ByteArrayInputStream(new byte[] {0, 1, -1}));
    try { in.readUTF(); } catch (UTFDataFormatException e) { System.out.println("malformed"); }
  }

  static void subclasses() throws IOException {
    Trickling in = new Trickling("abcdefgh".getBytes());
    byte[] four = new byte[4];
    System.out.println(in.read(four) + " " + in);
    in.reset();
    new DataInputStream(in).readFully(four);
    System.out.println(new String(four) + " " + in.available() + in.skip(Long.MAX_VALUE) + in.read());
    try { in.read(null); } catch (NullPointerException e) { System.out.println("null"); }
    try { in.read(four, 3, 2); } catch (IndexOutOfBoundsException e) { System.out.println("range"); }

    Exposed out = new Exposed();
    out.write("hello, world".getBytes());
    out.keep(5);
    System.out.println(out);
  }

  static void printing() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(bytes);
    out.print(false);
    out.print('c');
    out.print(new char[] {'a', 'b'});
    out.println(1e10f);
    out.println(0.001);
    out.println(Long.MAX_VALUE);
    out.print((String) null);
    out.println((Object) null);
    out.write('!');
    out.println();
    System.out.println(bytes.toString() + out.checkError());
    out.close();
    out.print(1);
    System.out.println(out.checkError());

    out = new PrintStream(new OutputStream() { public void write(int b) throws IOException { throw new IOException(); } });
    out.print("lost");
    System.out.println(out.checkError());
    new PrintStream(System.out).println("wrapped");
  }

  public static void main(String[] args) throws IOException {
    data();
    subclasses();
    printing();
  }
}
