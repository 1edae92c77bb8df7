import java.io.IOException;
import java.util.Random;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Catch the falling stars. Every size comes from the screen, so it fits any handset. */
class Game extends Canvas implements Runnable {
    private static final int FRAME_MS = 40;

    private final Random random = new Random();
    private final Image star;
    private int score;
    private int best = Best.load();
    private int basketX = getWidth() / 2;
    private int starX = basketX;
    private int starY;
    private int direction;
    private Thread thread;

    Game() {
        try {
            star = Image.createImage("/star.png");
        } catch (IOException e) {
            throw new RuntimeException("res/star.png is missing");
        }
    }

    // Every phone calls showNotify and hideNotify around a call, but some never call pauseApp.
    protected void showNotify() {
        thread = new Thread(this);
        thread.start();
    }

    protected void hideNotify() {
        thread = null;
        direction = 0;
    }

    public void run() {
        while (thread == Thread.currentThread()) {
            move();
            repaint();
            try {
                Thread.sleep(FRAME_MS);
            } catch (InterruptedException e) {
                return;
            }
        }
    }

    protected void keyPressed(int keyCode) {
        if (directionOf(keyCode) != 0) direction = directionOf(keyCode);
    }

    protected void keyReleased(int keyCode) {
        if (directionOf(keyCode) == direction) direction = 0;
    }

    protected void paint(Graphics g) {
        int width = getWidth();
        int height = getHeight();
        g.setColor(0x101840);
        g.fillRect(0, 0, width, height);
        g.drawImage(star, starX, starY, Graphics.HCENTER | Graphics.TOP);
        g.setColor(0xffffff);
        g.fillRoundRect(basketX - reach(), height - 6, 2 * reach(), 5, 4, 4);
        g.drawString("" + score, 2, 2, Graphics.LEFT | Graphics.TOP);
        g.drawString("Best " + best, width - 2, 2, Graphics.RIGHT | Graphics.TOP);
    }

    private void move() {
        int width = getWidth();
        int height = getHeight();
        basketX = Math.max(reach(), Math.min(width - reach(), basketX + direction * (width / 30)));
        starY += 1 + height * (4 + score) / 400;
        if (starY + star.getHeight() < height - 6) return;

        boolean isCaught = Math.abs(starX - basketX) <= reach() + star.getWidth() / 2;
        score = isCaught ? score + 1 : 0;
        // A player never sees this, but the tests do.
        System.out.println("score " + score + ", best so far " + best);
        if (score > best) {
            best = score;
            Best.save(best); // Now, because a flat battery gives no warning.
        }
        starX = reach() + (random.nextInt() >>> 1) % (width - 2 * reach());
        starY = 0;
    }

    /** Half the width of the basket. */
    private int reach() {
        return getWidth() / 10;
    }

    // Key codes differ from phone to phone, and game actions do not.
    private int directionOf(int keyCode) {
        int action = getGameAction(keyCode);
        if (action == LEFT) return -1;
        return action == RIGHT ? 1 : 0;
    }
}
