/** The boxes and Math: parsing, printing, casts and hashes. */
public class Main {
  static final String[] INTEGERS = {
    null, "", "-", "0", "-0", "007", " 1", "1 ", "1.0", "0x1", "--1", "zZ", "127", "128", "-128", "-129", "32767", "32768",
    "2147483647", "2147483648", "-2147483648", "-2147483649", "9007199254740993", "9223372036854775807",
    "9223372036854775808", "-9223372036854775808", "-9223372036854775809", "7fffffffffffffff", "ffffffff"
  };
  static final String[] DECIMALS = {
    null, "", ".", "e1", "1e", "1,5", "1.", ".5", " +1.5f\n", "-0", "1e400", "1e-400", "1E+2D", "NaN", "-Infinity", "nan", "0.1",
    "1e7", "9999999", "0.001", "0.00099", "4.9e-324", "1.4e-45", "3.4028235e38", "1.7976931348623157e308", "123456.789",
    "1.000000059604644775390625", "1.00000005960464477539062501", "-1.00000017881393432617187499",
    "340282356779733661637539395458142568447", "340282356779733661637539395458142568448", "3000000000", "-129.9"
  };
  static final long[] LONGS = {0, 1, -1, 255, 1L << 31, (1L << 53) - 1, -(1L << 53) - 1, Long.MAX_VALUE, Long.MIN_VALUE};
  static final double[] DOUBLES = {0.0, -0.0, 0.5, -0.5, -2.5, 1e10, Double.NaN, Double.NEGATIVE_INFINITY};

  public static void main(String[] args) {
    for (int i = 0; i < INTEGERS.length; i++) {
      String line = INTEGERS[i] + ":";
      for (int way = 0; way < 7; way++) line += " " + parse(way, INTEGERS[i]);
      System.out.println(line);
    }
    for (int i = 0; i < DECIMALS.length; i++) System.out.println(parse(7, DECIMALS[i]) + " | " + parse(8, DECIMALS[i]));
    for (int i = 0; i < LONGS.length; i++) {
      long value = LONGS[i];
      int low = (int) value;
      Long box = new Long(value);
      System.out.println(box + " " + box.hashCode() + " " + box.floatValue() / 4 % 1000 + " " + box.equals(new Long(value))
          + " " + Long.toString(value, 36) + " " + Long.toString(value, 7) + " " + Long.toString(value, 1) + " " + Long.toHexString(value)
          + " " + Integer.toHexString(low) + " " + Integer.toOctalString(low) + " " + Integer.toBinaryString(low)
          + " " + Integer.toString(low, 16) + " " + new Integer(low).byteValue() + " " + new Integer(low).equals(new Long(low))
          + " " + Math.abs(value) + " " + Math.abs(low) + " " + Math.min(value, 7) + " " + Math.max(value, 7));
    }
    for (int i = 0; i < DOUBLES.length; i++) {
      double value = DOUBLES[i];
      System.out.println(Math.abs(value) + " " + Math.min(value, 0.0) + " " + Math.max((float) value, -0f) + " " + Math.ceil(value)
          + " " + Math.floor(value) + " " + Math.sqrt(value) + " " + Math.round(value) + " " + Math.round((float) value)
          + " " + (float) Math.sin(value) + " " + (float) Math.toRadians(value % 360) + " " + new Double(value).equals(new Double(-value))
          + " " + Double.longBitsToDouble(Double.doubleToLongBits(value)) + " " + Float.isNaN((float) value));
    }
    int seed = 1;
    for (int i = 0; i < 100; i++) {
      seed = seed * 1103515245 + 12345;
      float value = Float.intBitsToFloat(seed & 0x83ffffff | 0x3c000000 + (i % 3 << 26));
      System.out.println(value + " " + (double) value / 3);
    }
    System.out.println((Integer.valueOf(127) == Integer.valueOf(127)) + " " + (Integer.valueOf(999) == Integer.valueOf(999)));
    System.out.println(Boolean.TRUE + " " + Boolean.FALSE.hashCode() + " " + new Boolean(true).equals(Boolean.TRUE));
  }

  static String parse(int way, String text) {
    try {
      switch (way) {
        case 0: return "" + Byte.parseByte(text);
        case 1: return "" + Short.parseShort(text);
        case 2: return "" + Integer.parseInt(text);
        case 3: return "" + Long.parseLong(text);
        case 4: return "" + Long.parseLong(text, 16);
        case 5: return "" + Integer.valueOf(text, 36);
        case 6: return "" + Integer.parseInt(text, 37);
        case 7:
          Float single = Float.valueOf(text);
          return single + " " + single.hashCode() + " " + single.intValue() + " " + single.byteValue() + " " + single.isInfinite();
        default:
          Double wide = new Double(Double.parseDouble(text));
          return wide + " " + wide.hashCode() + " " + wide.longValue() + " " + wide.shortValue() + " " + wide.isNaN();
      }
    } catch (NumberFormatException e) {
      return "!";
    } catch (NullPointerException e) {
      return "null!";
    }
  }
}
