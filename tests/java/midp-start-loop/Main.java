import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** Its whole game runs inside startApp, which never sleeps. */
public class Main extends MIDlet {
  int color = 0xff0000;
  boolean isOver;

  protected void startApp() {
    Canvas canvas = new Canvas() {
      protected void paint(Graphics g) {
        g.setColor(color);
        g.fillRect(0, 0, getWidth(), getHeight());
      }

      protected void keyPressed(int key) {
        color = 0x0000ff;
        isOver = key == KEY_NUM0;
      }
    };
    Display.getDisplay(this).setCurrent(canvas);
    while (!isOver) canvas.repaint();
    notifyDestroyed();
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {
    System.out.println("destroyApp");
  }
}
