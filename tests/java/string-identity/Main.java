import java.util.Hashtable;
import java.util.Vector;

/** Which strings are the same object. */
public class Main {
  static final String LITERAL = "abc";
  static String made = new StringBuffer("ab").append('c').toString();
  static boolean hasEntered;

  static void say(String question, boolean answer) {
    System.out.println(question + ": " + answer);
  }

  public static void main(String[] args) throws Exception {
    String copy = new String(LITERAL);
    say("literals", LITERAL == "a" + "bc");
    say("a copy", copy == LITERAL);
    say("itself", copy == copy);
    say("equal", copy.equals(LITERAL) && LITERAL.equals(copy) && copy.equals(made));
    say("interned", copy.intern() == LITERAL && made.intern() == copy.intern());
    say("built", made == LITERAL);
    say("joined", made.substring(0, 2) + "c" == LITERAL);
    say("empty", new String() == "");
    say("unchanged", copy.trim() == copy && copy.toString() == copy && copy.substring(0) == copy);
    say("unchanged too", copy.concat("") == copy && copy.replace('x', 'y') == copy && copy.toLowerCase() == copy);
    say("changed", "ABC".toLowerCase() == LITERAL || " abc".trim() == LITERAL || "xabc".substring(1) == LITERAL);
    say("valueOf", String.valueOf(copy) == copy && String.valueOf(true) == "true");
    say("valueOf null", String.valueOf((Object) null) == "null");
    say("numbers", String.valueOf(12) == "12" || Integer.toString(12) == Integer.toString(12));
    say("a message", new Exception(copy).getMessage() == copy && new Exception(LITERAL).getMessage() == LITERAL);
    say("hashes", copy.hashCode() == LITERAL.hashCode());
    say("identity hashes", System.identityHashCode(copy) == System.identityHashCode(made));

    Object object = copy;
    say("types", object instanceof String && (String) object == copy && object.getClass() == LITERAL.getClass());
    String[] array = { copy };
    Vector vector = new Vector();
    vector.addElement(copy);
    say("collections", array[0] == copy && vector.elementAt(0) == copy && vector.contains(LITERAL));
    Hashtable table = new Hashtable();
    table.put(copy, made);
    say("keys", table.get(LITERAL) == made && table.keys().nextElement() == copy);

    Thread other = new Thread() {
      public void run() {
        synchronized (made) {
          hasEntered = true;
        }
      }
    };
    synchronized (copy) {
      other.start();
      other.join();
      say("an equal string has its own monitor", hasEntered);
      try {
        made.notify();
      } catch (IllegalMonitorStateException e) {
        System.out.println("not the owner");
      }
    }
  }
}
