import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** A game behind a menu whose first row quits. Each symbol for //#if plants one porting fault. */
public class Main extends MIDlet implements CommandListener {
    private final Command begin = new Command("Begin now", Command.OK, 1);
    private List menu;
    private Maze maze;

    protected void startApp() {
        //#if NEW_GAME
        if (maze != null) play();
        //#elif SECOND_THREAD
        if (maze != null) new Thread(maze).start();
        //#elif TITLE_AGAIN
        menu = null;
        //#endif
        //#if WIDE_SPLASH
        Display.getDisplay(this).setCurrent(new Canvas() {
            protected void paint(Graphics g) {
                g.setColor(0xffffff);
                g.fillRect(0, 0, getWidth(), getHeight());
                g.setColor(0);
                g.drawString("Maze", 150, 0, 0);
            }
        });
        if (maze == null) return;
        //#endif
        if (menu != null) return;
        menu = new List("Maze", List.IMPLICIT, new String[] {"Exit", "Help", "Play"}, null);
        menu.setCommandListener(this);
        Display.getDisplay(this).setCurrent(menu);
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}

    public void commandAction(Command command, Displayable screen) {
        if (command == begin) {
            play();
        } else if (menu.getSelectedIndex() == 0) {
            notifyDestroyed();
        } else if (menu.getSelectedIndex() == 2) {
            Form ready = new Form("Ready?");
            ready.addCommand(begin);
            ready.setCommandListener(this);
            Display.getDisplay(this).setCurrent(ready);
        }
    }

    private void play() {
        try {
            maze = new Maze();
            Display.getDisplay(this).setCurrent(maze);
            new Thread(maze).start();
        } catch (RuntimeException problem) {
            //#if PRINTS
            problem.printStackTrace();
            //#else
            Display.getDisplay(this).setCurrent(new Alert("Maze", "No level", null, AlertType.ERROR), menu);
            //#endif
        }
    }
}
