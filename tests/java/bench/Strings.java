import java.util.Hashtable;
import java.util.Vector;

/** Strings with Vector and Hashtable: lines are built, split, and counted by key. */
public class Strings implements Work {
  static final String[] NAMES = { "sword", "shield", "potion", "key", "arrow", "gold" };

  public int run(int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) sum = sum * 31 + takeStock(i);
    return sum;
  }

  int takeStock(int seed) {
    Vector lines = new Vector();
    for (int i = 0; i < 40; i++) lines.addElement(NAMES[(seed + i) % NAMES.length] + i % 5 + "=" + (seed * i & 1023));
    Hashtable stock = new Hashtable();
    int sum = 0;
    for (int i = 0; i < lines.size(); i++) {
      String line = (String) lines.elementAt(i);
      int split = line.indexOf('=');
      String key = line.substring(0, split);
      Integer held = (Integer) stock.get(key);
      int total = Integer.parseInt(line.substring(split + 1)) + (held == null ? 0 : held.intValue());
      stock.put(key, new Integer(total));
      for (int at = 0; at < key.length(); at++) sum += key.charAt(at);
      if (key.equals("gold0")) sum += total;
    }
    return sum + stock.size();
  }
}
