import java.util.*;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.*;

public class Main extends MIDlet {
    private final Garden garden = new Garden();

    protected void startApp() {
        Display.getDisplay(this).setCurrent(garden);
        garden.start();
    }

    protected void pauseApp() {
        garden.stop();
    }

    protected void destroyApp(boolean unconditional) {
        garden.stop();
    }
}

class Garden extends Canvas implements Runnable {
    // The checks read the board by this size and these colours.
    private static final int CELL = 8;
    private static final int HEAD = 0xffe040, BODY = 0x40c040, APPLE = 0xff4040;

    private final int columns = getWidth() / CELL;
    private final int rows = getHeight() / CELL;
    private final Random random = new Random();
    private volatile Thread thread;
    /** Cells, head first. */
    private Vector snake = newSnake();
    private Cell heading = new Cell(1, 0);
    private Cell apple = freeCell();
    private boolean isOver;

    /** Synchronized, so that the phone never paints half a step. */
    private synchronized void step() {
        Cell head = ahead(heading);
        if (snake.contains(head) && !head.equals(snake.lastElement())) isOver = true;
        if (isOver) return;
        snake.insertElementAt(head, 0);
        if (head.equals(apple)) apple = freeCell();
        else snake.removeElementAt(snake.size() - 1);
    }

    protected synchronized void keyPressed(int keyCode) {
        int action = getGameAction(keyCode);
        if (action == Canvas.UP) turn(new Cell(0, -1));
        if (action == Canvas.DOWN) turn(new Cell(0, 1));
        if (action == Canvas.LEFT) turn(new Cell(-1, 0));
        if (action == Canvas.RIGHT) turn(new Cell(1, 0));
        if (action == Canvas.FIRE && isOver) restart();
    }

    private void restart() {
        snake = newSnake();
        heading = new Cell(1, 0);
        apple = freeCell();
        isOver = false;
    }

    /** Looks at the neck, since two quick keys could turn the heading right round between steps. */
    private void turn(Cell way) {
        if (!ahead(way).equals(snake.elementAt(1))) heading = way;
    }

    /** The cell next to the head. Past an edge, it is on the other side. */
    private Cell ahead(Cell way) {
        Cell head = (Cell) snake.firstElement();
        return new Cell((head.x + way.x + columns) % columns, (head.y + way.y + rows) % rows);
    }

    private Cell freeCell() {
        Cell cell = new Cell((random.nextInt() >>> 1) % columns, (random.nextInt() >>> 1) % rows);
        return snake.contains(cell) ? freeCell() : cell;
    }

    private static Vector newSnake() {
        Vector cells = new Vector();
        for (int x = 5; x >= 3; x--) cells.addElement(new Cell(x, 5));
        return cells;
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
            repaint();
            try {
                Thread.sleep(200);
            } catch (InterruptedException e) {
                return;
            }
            if (isShown()) step();
        }
    }

    protected synchronized void paint(Graphics g) {
        g.setColor(0x102818);
        g.fillRect(0, 0, getWidth(), getHeight());
        draw(g, apple, APPLE);
        for (int i = 1; i < snake.size(); i++) draw(g, (Cell) snake.elementAt(i), BODY);
        draw(g, (Cell) snake.firstElement(), HEAD);
        g.setColor(0xffffff);
        if (isOver) g.drawString("Ouch! Press fire", getWidth() / 2, 4, Graphics.TOP | Graphics.HCENTER);
    }

    private void draw(Graphics g, Cell cell, int color) {
        g.setColor(color);
        g.fillRoundRect(cell.x * CELL, cell.y * CELL, CELL - 1, CELL - 1, 4, 4);
    }
}

class Cell {
    final int x, y;

    Cell(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public boolean equals(Object other) {
        return other instanceof Cell && ((Cell) other).x == x && ((Cell) other).y == y;
    }

    public int hashCode() {
        return 31 * x + y;
    }
}
