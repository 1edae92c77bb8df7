/** Synchronized methods and blocks, with no other thread in the way: a queue of key events. */
public class Locks implements Work {
  final Object world = new Object();
  final int[] events = new int[16];
  int head, tail, state;

  synchronized void post(int event) { events[tail++ & 15] = event; }

  synchronized int take() { return head == tail ? -1 : events[head++ & 15]; }

  public int run(int count) {
    head = tail = state = 0;
    for (int i = 0; i < count; i++) tick(i);
    return state;
  }

  void tick(int time) {
    if ((time & 1) == 0) post(time);
    int event = take();
    synchronized (world) {
      state = state * 31 + event;
    }
  }
}
