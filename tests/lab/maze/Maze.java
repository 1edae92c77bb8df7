import javax.microedition.lcdui.*;

class Maze extends Canvas implements Runnable {
    private int column = 3, row = 3, ticks, sum, presses;
    private boolean isShown;

    Maze() {
        //#if ALERTS || PRINTS
        if (getWidth() < 200) throw new IllegalStateException("too narrow"); // gives-up
        //#endif
    }

    protected void showNotify() {
        isShown = true;
    }

    protected void hideNotify() {
        isShown = false;
    }

    public void run() {
        while (true) {
            //#if LOSES_THREAD
            if (ticks > 4 && getWidth() < 200) return;
            //#endif
            if (isShown) tick();
            repaint();
            try {
                Thread.sleep(50);
            } catch (InterruptedException interruption) {
                return;
            }
        }
    }

    private void tick() {
        ticks++;
        //#if SLOW
        think();
        //#endif
    }

    private void think() {
        for (int turn = 0; turn < 9000; turn++) sum += turn * ticks;
    }

    protected void keyPressed(int code) {
        //#if NOKIA_CODES
        move(code == -1 ? UP : code == -2 ? DOWN : code == -3 ? LEFT : code == -4 ? RIGHT : 0);
        //#else
        move(getGameAction(code));
        //#endif
    }

    private void move(int action) {
        //#if LATE_COMMAND
        if (++presses == 10) addCommand(new Command("Resume", Command.SCREEN, 1));
        //#endif
        if (action == LEFT) column--;
        if (action == RIGHT) column++;
        if (action == UP) row--;
        if (action == DOWN) row++;
    }

    //#if FAR_LABELS
    private void drawNearLabel(Graphics g) {
        g.drawString("Near", 110, 2, 0);
    }
    //#endif

    protected void paint(Graphics g) {
        int cell = Math.min(getWidth(), getHeight()) / 8;
        //#if FIXED_BOARD
        cell = 30;
        //#endif
        g.setColor(0xffffff);
        g.fillRect(0, 0, getWidth(), getHeight());
        g.setColor(0);
        //#if OUTLINES
        for (int at = 0; at < 49; at++) g.drawRect(at % 7 * cell, at / 7 * cell, cell, cell);
        if (column != 3) g.drawRect(0, -1, cell, cell);
        //#else
        for (int at = 0; at < 49; at += 2) g.fillRect(at % 7 * cell, at / 7 * cell, cell, cell);
        //#endif
        g.setColor(0x808080);
        g.fillArc(column * cell, row * cell, cell, cell, 0, 360);
        g.fillRect(0, getHeight() - 2, ticks % getWidth(), 2);
        //#if FAR_LABELS
        drawNearLabel(g);
        g.drawString("Far", 190, 2, 0);
        //#endif
        //#if PALE_TEXT
        g.setColor(0xffffff);
        g.fillRect(50, 0, 46, 20);
        g.setColor(0xe0e0ff);
        g.drawString("Lives", 52, 2, 0);
        //#endif
    }
}
