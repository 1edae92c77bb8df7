import javax.microedition.lcdui.*;
import javax.microedition.midlet.*;

public class Main extends MIDlet implements CommandListener, Runnable {
    private final Form form = new Form("Postcard");
    private final Gauge progress = new Gauge("Sending...", false, 100, 0);
    private volatile Thread thread;
    private volatile boolean isSending = true;

    public Main() {
        form.append(progress);
        form.addCommand(new Command("Exit", Command.EXIT, 1));
        form.setCommandListener(this);
    }

    protected void startApp() {
        Display.getDisplay(this).setCurrent(form);
        thread = new Thread(this);
        thread.start();
    }

    protected void pauseApp() {
        thread = null;
    }

    protected void destroyApp(boolean unconditional) throws MIDletStateChangeException {
        if (!unconditional && isSending) throw new MIDletStateChangeException("still sending");
        thread = null;
        System.out.println("Goodbye (unconditional: " + unconditional + ", sending: " + isSending + ")");
    }

    /** Exit is the only Command. */
    public void commandAction(Command command, Displayable screen) {
        try {
            destroyApp(true);
            notifyDestroyed();
        } catch (MIDletStateChangeException e) {
            // An order cannot be refused, but the compiler does not know that.
        }
    }

    public void run() {
        while (isSending && thread == Thread.currentThread()) {
            progress.setValue(progress.getValue() + 1);
            if (progress.getValue() == 100) {
                progress.setLabel("Sent!");
                isSending = false;
            }
            try {
                Thread.sleep(100);
            } catch (InterruptedException e) {
                return;
            }
        }
    }
}
