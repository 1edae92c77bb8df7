import java.io.*;
import java.lang.ref.WeakReference;
import java.util.*;
import javax.microedition.midlet.MIDlet;
import javax.microedition.pki.CertificateException;

/** Leaves an object of each class of CLDC half used, and after a second prints what each holds. */
public class Main extends MIDlet implements Runnable {
  private static final String[] THROWABLES = {
    "java.lang.", "Throwable", "Exception", "Error", "RuntimeException", "ArithmeticException",
    "ArrayIndexOutOfBoundsException", "IllegalArgumentException", "IllegalStateException",
    "IllegalThreadStateException", "IndexOutOfBoundsException", "InterruptedException", "NoClassDefFoundError",
    "NullPointerException", "OutOfMemoryError", "SecurityException", "StringIndexOutOfBoundsException",
    "ArrayStoreException", "ClassCastException", "ClassNotFoundException", "IllegalAccessException",
    "IllegalMonitorStateException", "InstantiationException", "NegativeArraySizeException", "NumberFormatException",
    "java.io.", "EOFException", "IOException", "InterruptedIOException", "UTFDataFormatException",
    "UnsupportedEncodingException",
    "java.util.", "EmptyStackException", "NoSuchElementException",
    "javax.microedition.rms.", "InvalidRecordIDException", "RecordStoreException", "RecordStoreFullException",
    "RecordStoreNotFoundException", "RecordStoreNotOpenException",
    "javax.microedition.", "midlet.MIDletStateChangeException", "media.MediaException",
    "io.ConnectionNotFoundException",
  };

  static long huge = Long.MAX_VALUE - 1;
  static double notANumber = Double.NaN, negativeZero = -0.0;
  static float endless = -1f / 0;

  protected void startApp() {
    new Thread(this).start();
  }

  public void run() {
    try {
      Part[] parts = {new Values(), new Throwables(), new Collections(), new Streams(), new Dates()};
      Thread.sleep(1000);
      for (int at = 0; at < parts.length; at++) parts[at].report();
    } catch (Exception unexpected) {
      throw new RuntimeException(unexpected.toString());
    }
  }

  static void say(Object line) {
    System.out.println(line);
  }

  interface Part {
    void report() throws Exception;
  }

  static class Values implements Part {
    final Object[] boxes = {
      new Boolean(true), new Boolean(false), new Character('\u20ac'), new Byte((byte) -3), new Short((short) -300),
      new Integer(70000), new Long(Long.MIN_VALUE), new Long(5), new Float(0.1f), new Double(-0.0), "text",
      String.class, int[][].class, Values.class,
    };
    final Object[] hashed = {
      new Object(), this, new boolean[] {true}, new byte[] {-1}, new char[] {'\uffff'}, new short[] {-2}, new int[] {-3},
      new long[] {1, Long.MIN_VALUE}, new float[] {0.5f}, new double[] {1e300}, new String[] {"a", null}, new int[2][3],
      Runtime.getRuntime(), new Vector(), new StringBuffer(),
    };
    final StringBuffer brief = new StringBuffer(40).append("brief"), lengthy = new StringBuffer();
    final StringBuilder builder = new StringBuilder("built");
    final WeakReference kept = new WeakReference(brief), cleared = new WeakReference(this);
    final Random seeded = new Random(42), unseeded = new Random();
    final String surrogate = "\ud800";

    Values() {
      for (int at = hashed.length - 1; at >= 0; at--) hashed[at].hashCode();
      for (int at = 0; at < 3000; at++) lengthy.append(at % 7).append('x');
      lengthy.setCharAt(17, '!');
      lengthy.insert(3000, "middle");
      cleared.clear();
      seeded.nextLong();
      unseeded.nextInt();
    }

    public void report() {
      for (int at = 0; at < boxes.length; at++) say(boxes[at].getClass().getName() + " " + boxes[at]);
      for (int at = 0; at < hashed.length; at++) say(hashed[at].getClass().getName() + " " + hashed[at].hashCode());
      say(new Object().hashCode() + " " + (boxes[13] == getClass()));
      say(((boolean[]) hashed[2])[0] + " " + ((byte[]) hashed[3])[0] + " " + (int) ((char[]) hashed[4])[0]);
      say(((short[]) hashed[5])[0] + " " + ((int[]) hashed[6])[0] + " " + ((long[]) hashed[7])[1]);
      say(((float[]) hashed[8])[0] + " " + ((double[]) hashed[9])[0] + " " + ((String[]) hashed[10])[0]);
      say(((int[][]) hashed[11])[1].length + " " + (hashed[12] == Runtime.getRuntime()));
      say(huge + " " + notANumber + " " + negativeZero + " " + endless + " " + (int) surrogate.charAt(0));
      say(brief + " " + brief.capacity() + " " + builder.append('!').toString());
      say(lengthy.length() + " " + lengthy.capacity() + " " + lengthy.append('.').toString().hashCode());
      say((kept.get() == brief) + " " + cleared.get() + " " + seeded.nextInt() + " " + unseeded.nextInt());
    }
  }

  static class Throwables implements Part {
    final Vector all = new Vector();
    final CertificateException certificate = new CertificateException("expired", null, (byte) 3);

    Throwables() throws Exception {
      String prefix = "";
      for (int at = 0; at < THROWABLES.length; at++) {
        if (THROWABLES[at].endsWith(".")) prefix = THROWABLES[at];
        else all.addElement(Class.forName(prefix + THROWABLES[at]).newInstance());
      }
      Throwable[] others = {
        new VirtualMachineError("a") {}, new AbstractMethodError("b"), new ClassFormatError("c"),
        new ExceptionInInitializerError("d"), new IncompatibleClassChangeError("e"), new NoSuchFieldError("f"),
        new NoSuchMethodError("g"), new StackOverflowError("h"), new UnsatisfiedLinkError("i"),
        new UnsupportedOperationException("j"), new VerifyError("k"), new IOException(""), certificate,
        new IllegalStateException("of our own") {},
      };
      for (int at = 0; at < others.length; at++) all.addElement(others[at]);
      try {
        others[others.length] = null;
      } catch (RuntimeException thrown) {
        all.addElement(thrown);
      }
    }

    public void report() {
      for (int at = 0; at < all.size(); at++) {
        try {
          throw (Throwable) all.elementAt(at);
        } catch (Throwable thrown) {
          say(thrown + " / " + thrown.getMessage());
        }
      }
      say(certificate.getReason() + " " + certificate.getCertificate());
    }
  }

  static class Key {
    final int id;

    Key(int id) {
      this.id = id;
    }

    public int hashCode() {
      return id % 3;
    }

    public boolean equals(Object other) {
      return other instanceof Key && ((Key) other).id == id;
    }

    public String toString() {
      return "key" + id;
    }
  }

  static class Counted extends Vector {
    int additions;

    public void addElement(Object element) {
      additions++;
      super.addElement(element);
    }

    String describe() {
      return additions + " " + elementCount + " " + elementData.length + " " + capacityIncrement;
    }
  }

  static class Collections implements Part {
    final Vector vector = new Vector(2, 5);
    final Counted counted = new Counted();
    final Stack stack = new Stack();
    final Hashtable table = new Hashtable(3), derived = new Hashtable() {};
    final int[] arrayKey = {};
    final Enumeration[] walks;

    Collections() {
      for (int at = 0; at < 9; at++) {
        vector.addElement(at == 4 ? null : "v" + at);
        counted.addElement(new Integer(at));
        stack.push("s" + at);
        table.put(at % 2 == 0 ? (Object) new Key(at) : "k" + at, new Integer(at));
      }
      table.remove("k3");
      derived.put(arrayKey, "by identity");
      walks = new Enumeration[] {vector.elements(), table.keys(), table.elements()};
      for (int at = 0; at < walks.length; at++) walks[at].nextElement();
    }

    public void report() {
      for (int at = 0; at < walks.length; at++) {
        StringBuffer rest = new StringBuffer();
        while (walks[at].hasMoreElements()) rest.append(walks[at].nextElement()).append(' ');
        say(rest);
      }
      for (int at = 0; at < 4; at++) vector.addElement("more");
      say(vector + " " + vector.capacity() + " " + counted + " " + counted.describe() + " " + stack.pop() + stack);
      say(table.get(new Key(6)) + " " + table.get("k7") + " " + derived.get(arrayKey) + " " + table);
      for (int at = 20; at < 40; at++) table.put(new Integer(at), "");
      say(table);
    }
  }

  static class Streams implements Part {
    final byte[] bytes = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
    final ByteArrayInputStream part = new ByteArrayInputStream(bytes, 2, 8);
    final DataInputStream data = new DataInputStream(new InputStream() {
      int next;

      public int read() {
        return next++;
      }
    });
    final InputStream resource = getClass().getResourceAsStream("/text.txt");
    final ByteArrayOutputStream sink = new ByteArrayOutputStream(4);
    final DataOutputStream dataOut = new DataOutputStream(sink);
    final PrintStream printer = new PrintStream(sink), broken = new PrintStream(new OutputStream() {
      public void write(int value) throws IOException {
        throw new IOException();
      }
    });
    final PrintStream console = System.out;
    final Writer writer = new OutputStreamWriter(sink, "UTF-8"), wide = new OutputStreamWriter(sink, "UTF-16");
    final Writer closedWriter = new OutputStreamWriter(new ByteArrayOutputStream());
    final Reader closedReader = new InputStreamReader(new ByteArrayInputStream(bytes));
    final Reader[] readers = {reading("UTF-8"), reading("UTF-16"), reading("GBK"), reading("windows-1251"), new Reader(bytes) {
      int left = 3;

      public int read(char[] into, int offset, int length) {
        into[offset] = lock == bytes ? 'y' : 'n';
        return left-- > 0 ? 1 : -1;
      }

      public void close() {}
    }};
    final StringBuffer written = new StringBuffer();
    final Writer ownWriter = new Writer() {
      public void write(char[] from, int offset, int length) {
        written.append(from, offset, length).append(lock == this);
      }

      public void flush() {}

      public void close() {}
    };

    static Reader reading(String charset) throws IOException {
      return new InputStreamReader(new ByteArrayInputStream("\ud83d\ude00\u0416\u4e2dz".getBytes(charset)), charset);
    }

    Streams() throws Exception {
      part.read();
      part.mark(0);
      part.skip(3);
      data.readShort();
      resource.skip(4);
      dataOut.writeUTF("\u00e9");
      printer.print(12);
      broken.print("lost");
      wide.write('w');
      writer.write("a\ud83d");
      ownWriter.write("own");
      closedWriter.close();
      closedReader.close();
      for (int at = 0; at < readers.length; at++) readers[at].read();
    }

    public void report() throws IOException {
      bytes[6] = 66;
      say(part.available() + " " + part.read());
      part.reset();
      say(part.read() + " " + data.readInt() + " " + (char) resource.read() + " " + resource.available());
      writer.write("\ude00");
      wide.write('x');
      dataOut.writeShort(7);
      printer.print(true);
      ownWriter.write('!');
      byte[] all = sink.toByteArray();
      StringBuffer line = new StringBuffer();
      for (int at = 0; at < all.length; at++) line.append(all[at]).append(' ');
      console.println(line + " " + printer.checkError() + " " + broken.checkError() + " " + written);
      for (int at = 0; at < readers.length; at++) {
        line.setLength(0);
        for (int unit; (unit = readers[at].read()) >= 0; ) line.append(Integer.toHexString(unit)).append(' ');
        say(line);
      }
      try {
        closedReader.read();
      } catch (IOException closed) {
        say("the reader is closed");
      }
      try {
        closedWriter.write(1);
      } catch (IOException closed) {
        say("the writer is closed");
      }
    }
  }

  static class Dates implements Part {
    final Date date = new Date(-123456789012L);
    final TimeZone zone = TimeZone.getTimeZone("GMT+05:30"), local = TimeZone.getDefault();
    final Calendar settled = Calendar.getInstance(zone), pending = Calendar.getInstance();
    final Calendar own = new Calendar() {
      public void computeFields() {
        fields[YEAR] = (int) time;
      }

      public void computeTime() {
        time = fields[YEAR];
      }
    };
    final TimeZone ownZone = new TimeZone() {
      public boolean useDaylightTime() {
        return false;
      }

      public int getRawOffset() {
        return 60000;
      }

      public int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis) {
        return 60000;
      }
    };
    final Calendar inOwnZone = Calendar.getInstance(ownZone);

    Dates() {
      settled.setTime(date);
      settled.get(Calendar.YEAR);
      pending.set(Calendar.MONTH, 13);
      pending.set(Calendar.HOUR, 3);
      pending.set(Calendar.AM_PM, Calendar.PM);
      own.set(Calendar.YEAR, 77);
    }

    public void report() {
      say(date.getTime() + " " + zone.getID() + " " + zone.getRawOffset() + " " + local.getID());
      say(settled.get(Calendar.YEAR) + " " + settled.get(Calendar.MINUTE) + " " + (settled.getTimeZone() == zone));
      say(pending.getTime().getTime() + " " + own.getTime().getTime() + " " + inOwnZone.get(Calendar.MINUTE));
    }
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}
}
