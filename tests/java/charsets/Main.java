import java.io.*;

public class Main {
  static final String TEXT = "a\u00e9\u0416\u4e2d\u6587\ud83d\ude00z";
  static final String[] NAMES = {
    "ISO8859_1", "us-ascii", "utf-8", "UTF8", "UTF-16BE", "UTF-16LE", "UTF-16", "windows-1251", "Cp1251", "GBK", "gb2312"
  };

  static class Trickling extends ByteArrayInputStream {
    Trickling(byte[] bytes) { super(bytes); }
    public int read(byte[] b, int off, int len) { return super.read(b, off, Math.min(len, 1)); }
  }

  static class Counting extends Reader {
    int next = 'a';
    public int read(char[] chars, int off, int len) {
      if (next > 'f') return -1;
      chars[off] = (char) next++;
      return 1;
    }
    public void close() { System.out.println(lock == this); }
  }

  static class Shouting extends Writer {
    public void write(char[] chars, int off, int len) { System.out.print(new String(chars, off, len).toUpperCase()); }
    public void flush() {}
    public void close() {}
  }

  static String codes(String text) {
    String all = "";
    for (int at = 0; at < text.length(); at++) all += Integer.toHexString(text.charAt(at)) + " ";
    return all;
  }

  static String drain(Reader reader) throws IOException {
    String text = "";
    for (int c = reader.read(); c >= 0; c = reader.read()) text += (char) c;
    return codes(text);
  }

  static void roundTrip(String name) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Writer writer = new OutputStreamWriter(out, name);
    for (int at = 0; at < TEXT.length(); at++) writer.write(TEXT.charAt(at));
    writer.write("x\ud800y");
    writer.close();
    byte[] bytes = out.toByteArray();
    System.out.println(name + ": " + codes(new String(bytes, "ISO-8859-1")));
    System.out.println(drain(new InputStreamReader(new Trickling(bytes), name)));
    char[] all = new char[40];
    int count = new InputStreamReader(new ByteArrayInputStream(bytes), name).read(all);
    System.out.println(codes(new String(all, 0, count)));
  }

  static void damaged(String name, String latin) throws IOException {
    byte[] bytes = latin.getBytes("ISO-8859-1");
    System.out.println(codes(new String(bytes, name)) + "| " + drain(new InputStreamReader(new Trickling(bytes), name)));
  }

  public static void main(String[] args) throws IOException {
    for (int n = 0; n < NAMES.length; n++) roundTrip(NAMES[n]);
    damaged("UTF-8", "\357\273\277a\377b\344\270c\200\344\270");
    damaged("UTF-16", "\377\376a\0b\0c");
    damaged("UTF-16BE", "\376\377\334\0\0a\330\0");
    damaged("US-ASCII", "a\200");
    damaged("GBK", "a\326\320\3260\326");
    try { new InputStreamReader(new Trickling(new byte[0]), "klingon"); }
    catch (UnsupportedEncodingException e) { System.out.println(e); }

    Reader reader = new InputStreamReader(new ByteArrayInputStream("abc".getBytes()));
    System.out.println(reader.ready() + " " + reader.skip(2) + reader.read() + reader.skip(9));
    reader.close();
    try { reader.read(); } catch (IOException e) { System.out.println("closed"); }

    reader = new Counting();
    System.out.println(reader.skip(2) + " " + reader.read(new char[3]) + " " + drain(reader));
    reader.close();
    Writer writer = new Shouting();
    writer.write("quiet", 1, 3);
    writer.write(new char[] {'e', 't'});
    writer.write('\n');
  }
}
