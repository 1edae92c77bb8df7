import javax.microedition.lcdui.*;
import javax.microedition.midlet.*;

public class Main extends MIDlet {
    private final Court court = new Court();

    protected void startApp() {
        Display.getDisplay(this).setCurrent(court);
        court.start();
    }

    protected void pauseApp() {
        court.stop();
    }

    protected void destroyApp(boolean unconditional) {
        court.stop();
    }
}

class Court extends Canvas implements Runnable {
    private volatile Thread thread;
    private int x = 10, y = 40;
    private int dx = 3, dy = 2;

    void start() {
        thread = new Thread(this);
        thread.start();
    }

    /** The loop sees this on its next turn, and ends. */
    void stop() {
        thread = null;
    }

    public void run() {
        while (thread == Thread.currentThread()) {
            x += dx;
            y += dy;
            if (x <= 0 || x >= getWidth() - 16) dx = -dx;
            if (y <= 0 || y >= getHeight() - 16) dy = -dy;
            repaint();
            try {
                Thread.sleep(50);
            } catch (InterruptedException e) {
                return;
            }
        }
    }

    protected void paint(Graphics g) {
        g.setColor(0x206848);
        g.fillRect(0, 0, getWidth(), getHeight());
        g.setColor(0xffffff);
        g.drawRect(8, 8, getWidth() - 17, getHeight() - 17);
        g.drawLine(8, getHeight() / 2, getWidth() - 9, getHeight() / 2);
        g.setColor(0xffe040);
        g.fillArc(x, y, 16, 16, 0, 360);
    }
}
