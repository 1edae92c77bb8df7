/** Does one thing `count` times to a text that is, or becomes, `count` characters long. */
public class Texts implements Work {
  private final String name;

  Texts(String name) {
    this.name = name.substring("text ".length());
  }

  public int run(int count) {
    StringBuffer buffer = new StringBuffer();
    int done = 0;
    if (name.equals("append, charAt")) {
      for (int i = 0; i < count; i++) if (buffer.append('x').charAt(i) == 'x') done++;
    } else if (name.equals("insert at either end")) {
      for (int i = 0; i < count; i++) done = buffer.insert(i % 2 * i, 'x').length();
    } else if (name.equals("setLength")) {
      for (; done < count; done++) buffer.setLength(done + 1);
    } else if (name.equals("s += x, charAt")) {
      String text = "";
      for (int i = 0; i < count; i++) if ((text += 'x').charAt(i) == 'x') done++;
    } else {
      buffer.setLength(count);
      String text = buffer.toString();
      if (name.equals("setCharAt")) for (; done < count; done++) buffer.setCharAt(done, 'x');
      if (name.equals("deleteCharAt at either end")) for (; done < count; done++) buffer.deleteCharAt(done % 2 * (count - done - 1));
      if (name.equals("hashCode")) for (int i = 0; i < count; i++) if (text.hashCode() == 0) done++;
      if (name.equals("startsWith")) for (int i = 0; i < count; i++) if (text.startsWith("\0", i)) done++;
      if (name.equals("indexOf")) for (int i = 0; i < count; i++) if (text.indexOf(0, i) == i) done++;
      if (name.equals("compareTo")) for (int i = 0; i < count; i++) if (text.compareTo("x") < 0) done++;
    }
    return done;
  }
}
