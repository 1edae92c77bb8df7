import java.util.Random;

/** Edits at random, while a buffer grows long, shrinks and grows again. */
public class Main {
  static final Random random = new Random(11);
  static int sum;

  static String piece() {
    char[] chars = new char[random.nextInt(40)];
    for (int at = 0; at < chars.length; at++) chars[at] = (char) random.nextInt(0x3000);
    return new String(chars);
  }

  /** Mostly at an end, and at times just outside. */
  static int place(int length) {
    int kind = random.nextInt(3);
    return kind == 0 ? random.nextInt(4) - 1 : kind == 1 ? length + 1 - random.nextInt(4) : random.nextInt(length + 1);
  }

  static void edit(StringBuffer buffer, boolean grows) {
    int at = place(buffer.length());
    switch (random.nextInt(10)) {
      case 0: buffer.append(piece()); break;
      case 1: buffer.insert(at, piece()); break;
      case 2: buffer.delete(at, at + random.nextInt(grows ? 9 : 200)); break;
      case 3: buffer.deleteCharAt(at); break;
      case 4: buffer.setCharAt(at, 'x'); break;
      case 5: buffer.setLength(buffer.length() + random.nextInt(9) - 4); break;
      case 6: sum = 31 * sum + buffer.charAt(at); break;
      case 7: sum = 31 * sum + buffer.toString().hashCode(); break;
      case 8:
        char[] chars = new char[5];
        buffer.getChars(at, at + 3, chars, 1);
        sum = 31 * sum + new String(chars).hashCode();
        break;
      default: if (random.nextInt(50) == 0) buffer.reverse();
    }
  }

  static void buffers() {
    StringBuffer buffer = new StringBuffer();
    for (int step = 1; step <= 12000; step++) {
      try {
        edit(buffer, step / 2000 % 2 == 0);
      } catch (IndexOutOfBoundsException e) {
        sum++;
      }
      if (step % 500 == 0) System.out.println(buffer.length() + " " + new String(buffer).hashCode() + " " + sum);
    }
  }

  static void strings() {
    String text = "", twin = "";
    for (int step = 1; step <= 600; step++) {
      String addition = piece();
      if (step % 100 < 20) twin = text + addition.replace(addition.length() > 0 ? addition.charAt(0) : 'a', 'b');
      text += addition;
      for (int reads = random.nextInt(24); reads > 0; reads--) {
        try {
          String read = random.nextInt(4) == 0 ? twin : text;
          sum = 31 * sum + read.charAt(place(read.length()));
        } catch (StringIndexOutOfBoundsException e) {
          sum++;
        }
      }
      sum += text.hashCode() + text.compareTo(twin) + text.indexOf(addition, place(text.length()));
      if (step % 100 == 0) System.out.println(text.length() + " " + sum);
    }
  }

  public static void main(String[] args) {
    buffers();
    strings();
  }
}
