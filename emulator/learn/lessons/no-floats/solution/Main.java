import javax.microedition.lcdui.*;
import javax.microedition.midlet.*;

public class Main extends MIDlet {
    private final Space space = new Space();

    protected void startApp() {
        Display.getDisplay(this).setCurrent(space);
        space.start();
    }

    protected void pauseApp() {
        space.stop();
    }

    protected void destroyApp(boolean unconditional) {
        space.stop();
    }
}

class Space extends Canvas implements Runnable {
    /** The sines of 0, 10, 20 and so on to 90 degrees, each times 1024. */
    private static final int[] SINES = {0, 178, 350, 512, 658, 784, 887, 962, 1008, 1024};

    private volatile Thread thread;
    private int angle;

    /** 1024 times the sine of an angle, which must be 0, 10, 20 or another multiple of 10 degrees. */
    static int sine(int degrees) {
        if (degrees >= 180) return -sine(degrees - 180);
        return SINES[(degrees > 90 ? 180 - degrees : degrees) / 10];
    }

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
            angle = (angle + 10) % 360;
            repaint();
            try {
                Thread.sleep(80);
            } catch (InterruptedException e) {
                return;
            }
        }
    }

    protected void paint(Graphics g) {
        int dx = (60 * sine(angle + 90)) >> 10;
        int dy = (60 * sine(angle)) >> 10;
        int x = getWidth() / 2;
        int y = getHeight() / 2;
        g.setColor(0x080820);
        g.fillRect(0, 0, getWidth(), getHeight());
        g.setColor(0x3080e0);
        g.fillArc(x - 20, y - 20, 40, 40, 0, 360);
        g.setColor(0xffe040);
        g.fillArc(x + dx - 6, y + dy - 6, 12, 12, 0, 360);
    }
}
