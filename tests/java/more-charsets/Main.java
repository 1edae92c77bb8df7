import java.io.*;

public class Main {
  static final String[][] CASES = {
    {"a\uac00\ud55c\u4e00z", "EUC_KR", "EUC-KR", "KSC5601", "ks_c_5601-1987", "MS949"},
    {"a\u3042\uff71\u65e5\u30bdz", "Shift_JIS", "SJIS", "shift-jis", "MS932", "EUC_JP", "EUC-JP"},
    {"a\u4e00\u8a31\u9ad4z", "Big5", "BIG5", "MS950"},
    {"a\u4e2d\u0e01\ud83d\ude00z", "GB18030"},
    {"a\u0416\u044f\u4e00", "KOI8-R", "KOI8_U", "Cp866", "ISO-8859-5"},
    {"a\u0141\u0159\u4e00", "Cp1250", "ISO8859_2"},
    {"a\u20ac\u00e9", "windows-1252", "ISO-8859-15"},
    {"a\u011f\u0131", "Cp1254", "ISO-8859-9"},
    {"a\u03a9", "Cp1253", "ISO-8859-7"},
    {"a\u05d0", "Cp1255", "ISO-8859-8"},
    {"a\u0627", "Cp1256", "ISO-8859-6"},
    {"a\u0101", "Cp1257", "ISO-8859-4", "ISO-8859-13"},
    {"a\u0e01\u0109\u0103", "windows-874", "ISO-8859-3", "Cp1258"},
  };

  static class Trickling extends ByteArrayInputStream {
    Trickling(byte[] bytes) { super(bytes); }
    public int read(byte[] b, int off, int len) { return super.read(b, off, Math.min(len, 1)); }
  }

  public static void main(String[] args) throws IOException {
    for (int row = 0; row < CASES.length; row++) {
      for (int column = 1; column < CASES[row].length; column++) {
        String name = CASES[row][column];
        byte[] bytes = CASES[row][0].getBytes(name);
        System.out.print(name + ":");
        for (int at = 0; at < bytes.length; at++) System.out.print(" " + Integer.toHexString(bytes[at] & 0xff));
        System.out.print(" | " + new String(bytes, name) + " | ");
        Reader reader = new InputStreamReader(new Trickling(bytes), name);
        String text = "";
        for (int c = reader.read(); c >= 0; c = reader.read()) text += (char) c;
        System.out.println(text);
      }
    }
  }
}
