import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** Written for one Nokia. The tests find the lines at fault by their comments. */
public class Main extends MIDlet {
  public void startApp() {
    Display.getDisplay(this).setCurrent(new Screen());
  }

  public void pauseApp() {}

  public void destroyApp(boolean unconditional) {}

  static class Screen extends Canvas {
    int presses;

    protected void paint(Graphics g) {
      g.setColor(0xffffff);
      g.fillRect(0, 0, getWidth(), getHeight());
      g.setColor(0);
      g.drawString("Presses: " + presses, 2, 2, 0);
      g.drawString("Far right", 170, 40, 0); // off-screen
    }

    protected void keyPressed(int code) {
      if (code == -5) presses++; // key-ignored
      if (code == KEY_NUM1) com.nokia.mid.ui.DeviceControl.setLights(0, 100); // missing-api
      if (code == KEY_NUM2) presses /= getWidth() / 200; // crash
      if (code == KEY_NUM3) com.nokia.mid.ui.DeviceControl.stopVibra(); // unreached
      repaint();
    }
  }
}
