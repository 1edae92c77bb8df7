import javax.microedition.lcdui.Display;
import javax.microedition.midlet.MIDlet;

/** The phone calls these three methods. */
public class Main extends MIDlet {
    private Game game;

    // Runs at launch, and on many phones again after every call, so it makes the game only once.
    protected void startApp() {
        if (game == null) game = new Game();
        Display.getDisplay(this).setCurrent(game);
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
