import java.io.IOException;
import javax.microedition.lcdui.*;
import javax.microedition.lcdui.game.*;
import javax.microedition.midlet.*;

public class Main extends MIDlet {
    private Meadow meadow;

    protected void startApp() {
        try {
            if (meadow == null) meadow = new Meadow();
        } catch (IOException e) {
            System.out.println("Could not load the pictures: " + e);
            notifyDestroyed();
            return;
        }
        Display.getDisplay(this).setCurrent(meadow);
        meadow.start();
    }

    protected void pauseApp() {
        meadow.stop();
    }

    protected void destroyApp(boolean unconditional) {
        if (meadow != null) meadow.stop();
    }
}

class Meadow extends GameCanvas implements Runnable {
    private final Sprite bee;
    private final Sprite flower;
    private volatile Thread thread;

    Meadow() throws IOException {
        super(true);
        bee = new Sprite(Image.createImage("/bee.png"), 16, 12);
        flower = new Sprite(Image.createImage("/flower.png"));
        bee.setPosition(40, 80);
        flower.setPosition(120, 80);
    }

    protected void keyPressed(int keyCode) {
        if (getGameAction(keyCode) == RIGHT) bee.move(2, 0);
    }

    private void step() {
        bee.nextFrame();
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
        Graphics g = getGraphics();
        while (thread == Thread.currentThread()) {
            step();
            g.setColor(0x308048);
            g.fillRect(0, 0, getWidth(), getHeight());
            bee.paint(g);
            flower.paint(g);
            flushGraphics();
            try {
                Thread.sleep(40);
            } catch (InterruptedException e) {
                return;
            }
        }
    }
}
