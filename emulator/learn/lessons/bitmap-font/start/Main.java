import java.io.IOException;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.*;

public class Main extends MIDlet {
    private final Scoreboard board = new Scoreboard();

    protected void startApp() {
        board.load();
        Display.getDisplay(this).setCurrent(board);
    }

    protected void pauseApp() {
        board.release();
    }

    protected void destroyApp(boolean unconditional) {
        board.release();
    }
}

class Scoreboard extends Canvas {
    /** The size of one digit in the strip, which reads 0123456789. */
    private static final int WIDTH = 12, HEIGHT = 18;

    private Image strip;
    private int score = 2006;

    synchronized void load() {
        try {
            strip = Image.createImage("/digits.png");
        } catch (IOException e) {
            System.out.println("Could not load the digits: " + e);
        }
    }

    synchronized void release() {
        strip = null;
    }

    protected void keyPressed(int keyCode) {
        score += 1379;
        repaint();
    }

    protected synchronized void paint(Graphics g) {
        g.setColor(0x402070);
        g.fillRect(0, 0, getWidth(), getHeight());
        if (strip == null) return;
        String digits = String.valueOf(score);
        int left = (getWidth() - digits.length() * WIDTH) / 2;
        for (int place = 0; place < digits.length(); place++) {
            drawDigit(g, digits.charAt(place) - '0', left + place * WIDTH, 40);
        }
        g.setColor(0x60ffc0);
        g.drawString("Press any key", getWidth() / 2, 50 + HEIGHT, Graphics.TOP | Graphics.HCENTER);
    }

    private void drawDigit(Graphics g, int digit, int x, int y) {
        g.drawImage(strip, x - digit * WIDTH, y, Graphics.TOP | Graphics.LEFT);
    }
}
