import javax.microedition.io.PushRegistry;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.*;
import javax.microedition.rms.*;

public class Main extends MIDlet implements CommandListener {
    private static final int BREW_MS = 5000;

    private final Form form = new Form("Tea");

    public Main() {
        form.addCommand(new Command("Brew", Command.OK, 1));
        form.setCommandListener(this);
    }

    protected void startApp() {
        if (takeNote()) say("The tea is ready");
        else if (PushRegistry.listConnections(true).length > 0) say("Someone wants tea");
        else say("Choose Brew");
        Display.getDisplay(this).setCurrent(form);
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }

    /** Brew is the only Command. */
    public void commandAction(Command command, Displayable screen) {
        try {
            leaveNote();
            PushRegistry.registerAlarm("Main", System.currentTimeMillis() + BREW_MS);
            notifyDestroyed();
        } catch (Exception e) {
            say(e.toString());
        }
    }

    void say(String words) {
        System.out.println(words);
        form.deleteAll();
        form.append(words);
    }

    /** Fields end with the MIDlet, so its note to itself is a record store. */
    private void leaveNote() throws RecordStoreException {
        RecordStore.openRecordStore("brewing", true).closeRecordStore();
    }

    private boolean takeNote() {
        try {
            RecordStore.deleteRecordStore("brewing");
            return true;
        } catch (RecordStoreException e) {
            return false;
        }
    }
}
