import javax.microedition.lcdui.*;
import javax.microedition.midlet.*;

public class Main extends MIDlet {
    private final Court court = new Court();

    // The phone calls this again after every pause.
    protected void startApp() {
        Display.getDisplay(this).setCurrent(court);
        court.start();
    }

    // A paused MIDlet lets go of what it holds, and goes quiet.
    protected void pauseApp() {
        court.stop();
    }

    protected void destroyApp(boolean unconditional) {
        court.stop();
    }
}

class Court extends Canvas implements Runnable {
    private volatile Thread thread;
    private int x = 20, y = 30;
    private int dx = 2, dy = 3;
    private int kicks;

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
            if (isShown()) move();
            try {
                Thread.sleep(40);
            } catch (InterruptedException e) {
                return;
            }
        }
    }

    private void move() {
        x += dx;
        y += dy;
        if (x < 0) dx = 2;
        if (y < 0) dy = 3;
        if (x > getWidth() - 12) dx = -2;
        if (y > getHeight() - 12) dy = -3;
        repaint();
    }

    protected void paint(Graphics g) {
        g.setColor(0x102040);
        g.fillRect(0, 0, getWidth(), getHeight());
        g.setColor(0xffc060);
        g.fillArc(x, y, 12, 12, 0, 360);
        g.drawString("Kicks: " + kicks, 4, 4, Graphics.TOP | Graphics.LEFT);
    }

    protected void keyPressed(int keyCode) {
        if (getGameAction(keyCode) != FIRE) return;
        dy = -dy;
        kicks++;
        System.out.println("Kick!");
    }
}
