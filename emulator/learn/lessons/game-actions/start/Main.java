import javax.microedition.lcdui.*;
import javax.microedition.midlet.*;

public class Main extends MIDlet {
    private final Leaf leaf = new Leaf();

    protected void startApp() {
        Display.getDisplay(this).setCurrent(leaf);
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}

class Leaf extends Canvas {
    private int x = getWidth() / 2;
    private int y = getHeight() / 2;
    private String caption = "Press an arrow";

    protected void keyPressed(int keyCode) {
        if (keyCode == -1) y -= 10;
        if (keyCode == -2) y += 10;
        if (keyCode == -3) x -= 10;
        if (keyCode == -4) x += 10;
        caption = "Key code " + keyCode;
        repaint();
    }

    protected void paint(Graphics g) {
        g.setColor(0x90d070);
        g.fillRect(0, 0, getWidth(), getHeight());
        g.setColor(0xe02020);
        g.fillArc(x - 10, y - 10, 21, 21, 0, 360);
        g.setColor(0x000000);
        g.fillArc(x - 5, y - 15, 11, 9, 0, 360);
        g.drawLine(x, y - 10, x, y + 10);
        g.fillRect(x - 6, y - 1, 3, 3);
        g.fillRect(x + 4, y - 1, 3, 3);
        g.drawString(caption, 4, 4, Graphics.TOP | Graphics.LEFT);
    }
}
