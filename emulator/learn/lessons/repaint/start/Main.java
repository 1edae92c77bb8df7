import javax.microedition.lcdui.*;
import javax.microedition.midlet.*;

public class Main extends MIDlet {
    private final Sky sky = new Sky();

    protected void startApp() {
        Display.getDisplay(this).setCurrent(sky);
        sky.start();
    }

    protected void pauseApp() {
        sky.stop();
    }

    protected void destroyApp(boolean unconditional) {
        sky.stop();
    }
}

class Sky extends Canvas implements Runnable {
    private volatile Thread thread;
    private int altitude;

    void start() {
        thread = new Thread(this);
        thread.start();
    }

    /** The loop sees this on its next turn, and ends. */
    void stop() {
        thread = null;
    }

    public void run() {
        try {
            while (thread == Thread.currentThread()) {
                altitude = 0;
                repaint();
                Thread.sleep(1000);
                for (int step = 1; step <= 30; step++) {
                    if (thread != Thread.currentThread()) return;
                    altitude = step;
                    repaint();
                }
                Thread.sleep(1000);
            }
        } catch (InterruptedException e) {
            // Being interrupted ends the loop too.
        }
    }

    protected void paint(Graphics g) {
        int x = getWidth() / 2;
        int y = getHeight() - 32 - 3 * altitude;
        g.setColor(0x102050);
        g.fillRect(0, 0, getWidth(), getHeight());
        g.setColor(0xffffff);
        for (int star = 1; star < 30; star++) g.fillRect(star * star * 37 % getWidth(), star * 7, 1, 1);
        g.fillRoundRect(x - 6, y, 12, 30, 12, 20);
        g.setColor(0xff5040);
        g.fillRect(x - 10, y + 22, 5, 10);
        g.fillRect(x + 5, y + 22, 5, 10);
        g.fillArc(x - 3, y + 8, 6, 6, 0, 360);
        g.setColor(0xffc030);
        if (altitude > 0) g.fillArc(x - 3, y + 30, 6, 14, 0, 360);
    }
}
