import java.util.Hashtable;

/** Fills the heap with small objects, all held until the end. */
public class Hoard implements Work {
  public int run(int count) {
    Hashtable things = Game.held = new Hashtable();
    for (int i = 0; i < count; i++) things.put(new Integer(i), new Object[] { new Walker(), "thing " + i });
    return things.size();
  }
}
