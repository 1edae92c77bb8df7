import java.util.*;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.*;

public class Main extends MIDlet {
    private final Candle candle = new Candle();

    protected void startApp() {
        Display.getDisplay(this).setCurrent(candle);
        candle.start();
    }

    protected void pauseApp() {
        candle.stop();
    }

    protected void destroyApp(boolean unconditional) {
        candle.stop();
    }
}

class Candle extends Canvas {
    private Timer timer;
    /** Tenths of a second. */
    private int left = 150;

    synchronized void start() {
        if (timer != null) return;
        timer = new Timer();
        timer.schedule(new TimerTask() {
            public void run() {
                if (left > 0) left--;
                repaint();
            }
        }, 100, 100);
    }

    synchronized void stop() {
        if (timer == null) return;
        timer.cancel();
        timer = null;
    }

    protected void paint(Graphics g) {
        int x = getWidth() / 2;
        int wax = left * getHeight() / 300;
        int top = getHeight() - 10 - wax;
        g.setColor(0x201838);
        g.fillRect(0, 0, getWidth(), getHeight());
        g.setColor(0xfff0d8);
        g.fillRect(x - 10, top, 20, wax);
        g.drawString((left + 9) / 10 + " seconds left", x, 6, Graphics.TOP | Graphics.HCENTER);
        g.setColor(0xffa020);
        g.fillRoundRect(x - 30, top + wax, 60, 6, 6, 6);
        if (left > 0) g.fillArc(x - 5, top - 20 + left % 3, 10, 17, 0, 360);
    }
}
