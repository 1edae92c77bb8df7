import java.io.IOException;
import javax.microedition.lcdui.*;
import javax.microedition.media.*;
import javax.microedition.media.control.ToneControl;
import javax.microedition.midlet.*;

public class Main extends MIDlet {
    /** After the version come pairs of a note and its length. 60 is middle C, and 16 is a quarter note. */
    private static final byte[] TUNE = {ToneControl.VERSION, 1, 60, 16, 64, 16, 67, 16, 72, 16, 67, 16, 64, 16};

    private final Form form = new Form("Music box");
    private Player player;

    protected void startApp() {
        Display.getDisplay(this).setCurrent(form);
        try {
            play();
        } catch (IOException e) {
            form.append("No sound: " + e);
        } catch (MediaException e) {
            form.append("No sound: " + e);
        }
    }

    protected void pauseApp() {
        release();
    }

    protected void destroyApp(boolean unconditional) {
        release();
    }

    private void play() throws IOException, MediaException {
        player = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
        player.realize();
        ((ToneControl) player.getControl("ToneControl")).setSequence(TUNE);
        player.setLoopCount(-1);
        player.start();
        System.out.println("A player has started.");
    }

    private void release() {
        if (player != null) player.close();
        player = null;
    }
}
