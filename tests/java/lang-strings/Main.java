/** String, StringBuffer and Character, at the edges of every range. */
public class Main {
  static final String[] TEXTS = {"", "a", "banana", "BANANA", " \t x y\n\0", "\u00a0x", "\u00c9t\u00e9", "\u041c\u0438\u0440"};
  static final int[] PLACES = {Integer.MIN_VALUE, -1, 0, 1, 3, 6, 7, Integer.MAX_VALUE};

  public static void main(String[] args) {
    for (int i = 0; i < TEXTS.length; i++) {
      String text = TEXTS[i];
      show(text.hashCode() + " " + text.trim() + "|" + text.toUpperCase() + "|" + text.toLowerCase() + "|" + text.replace('a', '$'));
      String line = "";
      for (int j = 0; j < TEXTS.length; j++) {
        String other = TEXTS[j];
        line += text.compareTo(other) + bit(text.equals(other)) + bit(text.equalsIgnoreCase(other)) + bit(text.endsWith(other)) + " ";
      }
      show(line);
    }
    for (int operation = 0; operation < 17; operation++) {
      for (int i = 0; i < PLACES.length; i++) {
        String line = operation + ":";
        for (int j = 0; j < (operation < 9 ? PLACES.length : 1); j++) line += " " + attempt(operation, PLACES[i], PLACES[j]);
        show(line);
      }
    }
    for (int operation = 17; operation < 27; operation++) show(attempt(operation, 0, 0));
    buffers();
    characters();
  }

  static String attempt(int operation, int a, int b) {
    try {
      return String.valueOf(apply(operation, a, b));
    } catch (IndexOutOfBoundsException e) {
      return "!";
    } catch (RuntimeException e) {
      return e.getClass().getName();
    }
  }

  static Object apply(int operation, int a, int b) {
    String text = "banana";
    StringBuffer buffer = new StringBuffer(text);
    char[] chars = "......".toCharArray();
    switch (operation) {
      case 0: return text.substring(a, b);
      case 1: return new String(text.toCharArray(), a, b);
      case 2: return new String(text.getBytes(), a, b);
      case 3: return buffer.delete(a, b);
      case 4: text.getChars(a, b, chars, 1); return new String(chars);
      case 5: buffer.getChars(1, a, chars, b); return new String(chars);
      case 6: return bit(text.regionMatches(true, a, "NANANA", b, 2)) + bit(text.regionMatches(false, a, text, 1, b));
      case 7: return buffer.append(text.toCharArray(), a, b);
      case 8: return buffer.replace(a, b, "_");
      case 9: return text.indexOf('a', a) + " " + text.indexOf("na", a) + " " + text.indexOf("", a) + " " + text.indexOf(a);
      case 10: return text.lastIndexOf('a', a) + " " + text.lastIndexOf('b', a) + " " + text.lastIndexOf("na", a);
      case 11: return bit(text.startsWith("an", a)) + bit(text.startsWith("", a)) + bit(text.startsWith("b", a));
      case 12: return text.charAt(a) + text.substring(a);
      case 13: return buffer.insert(a, 1.5f).insert(a, 'c').insert(a, (Object) null).insert(a, true);
      case 14: return buffer.deleteCharAt(a);
      case 15: buffer.setCharAt(a, '_'); return buffer;
      case 16: buffer.setLength(Math.min(a, 9)); return buffer;
      case 17: return text.concat(null);
      case 18: return bit(text.startsWith(null));
      case 19: return bit(text.endsWith(null));
      case 20: return "" + text.indexOf(null);
      case 21: return "" + text.compareTo((String) null);
      case 22: return bit(text.equals(null)) + bit(text.equalsIgnoreCase(null)) + bit(text.equals(buffer));
      case 23: return new String((char[]) null);
      case 24: return new StringBuffer((String) null);
      case 25: return new StringBuffer(-1);
      default: return buffer.append((String) null).append((char[]) null);
    }
  }

  static void buffers() {
    StringBuffer buffer = new StringBuffer();
    for (int i = 0; i < 40; i++) if (buffer.append(i % 10).length() % 17 == 0) show("capacity " + buffer.capacity());
    String before = buffer.toString();
    buffer.reverse().append(buffer).append(Long.MIN_VALUE).append(-0.0).append((String) null);
    show(before + " " + new String(buffer));
    show(new StringBuilder("x").append(1).append('y').insert(0, 2L).reverse().toString());
    show("banana".contains("nan") + " " + "banana".replace("an", "$&") + " " + "ab".replace("", "-"));
    char[] many = new char[100000];
    for (int i = 0; i < many.length; i++) many[i] = (char) (i * 7);
    show("" + String.valueOf(many).hashCode());
  }

  static void characters() {
    int sum = 0;
    for (char c = 0; c < 256; c++) {
      sum = 31 * sum + Character.toUpperCase(c) + 3 * Character.toLowerCase(c) + 5 * Character.digit(c, 16) + 7 * Character.digit(c, 36);
      sum = 31 * sum + (bit(Character.isDigit(c)) + bit(Character.isUpperCase(c)) + bit(Character.isLowerCase(c))).hashCode();
    }
    show(sum + " " + Character.digit('1', 37) + " " + new Character('x') + new Character('x').hashCode());
  }

  static String bit(boolean value) {
    return value ? "T" : "F";
  }

  /** Prints only ASCII, whatever the charset. */
  static void show(String line) {
    StringBuffer plain = new StringBuffer();
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (c >= ' ' && c <= '~') plain.append(c);
      else plain.append('<').append(Integer.toHexString(c)).append('>');
    }
    System.out.println(plain.toString());
  }
}
