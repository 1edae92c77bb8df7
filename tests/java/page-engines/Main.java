import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.midlet.MIDlet;

/** What rests on the JavaScript engine. 1 fails in cold code, 2 in hot code, 3 recurses without end, and 4 recurses 500 deep. */
public class Main extends MIDlet {
  private final int[] cells = new int[100];

  protected void startApp() {
    Display.getDisplay(this).setCurrent(new Board());
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}

  private int cell(int index) {
    return cells[index];
  }

  private int sum(int count) {
    int sum = 0;
    for (int index = 0; index < count; index++) sum += cell(index);
    return sum;
  }

  private int descend(int calls) {
    return calls == 0 ? 0 : 1 + descend(calls - 1);
  }

  private class Board extends Canvas {
    protected void paint(Graphics g) {
      g.setColor(0x336699);
      g.fillRect(0, 0, getWidth(), getHeight());
      System.out.println("painted");
    }

    protected void keyPressed(int key) {
      try {
        for (int turn = 0; key == KEY_NUM2 && turn < 3000; turn++) sum(turn % 5);
        if (key == KEY_NUM3) descend(-1);
        else if (key == KEY_NUM4) System.out.println("depth " + descend(500));
        else sum(101);
      } catch (RuntimeException failure) {
        failure.printStackTrace();
      } catch (Error failure) {
        System.out.println(failure.getClass().getName());
      }
    }
  }
}
