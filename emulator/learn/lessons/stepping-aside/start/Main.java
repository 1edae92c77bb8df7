import java.util.*;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.*;

public class Main extends MIDlet implements CommandListener, Runnable {
    private final Form form = new Form("Egg timer");
    private final StringItem egg = new StringItem("Egg: ", "raw");
    private final StringItem counter = new StringItem("Count: ", "0");
    private volatile Thread thread;
    private Timer alarm;
    private int count;

    public Main() {
        form.append(egg);
        form.append(counter);
        form.addCommand(new Command("Boil", Command.OK, 1));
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

    protected void destroyApp(boolean unconditional) {
        thread = null;
        if (alarm != null) alarm.cancel();
    }

    /** Boil is the only Command. */
    public void commandAction(Command command, Displayable screen) {
        egg.setText("boiling");
        if (alarm != null) alarm.cancel();
        alarm = new Timer();
        alarm.schedule(new TimerTask() {
            public void run() {
                ring();
            }
        }, 5000);
        notifyPaused();
    }

    private void ring() {
        alarm.cancel();
        egg.setText("ready!");
        System.out.println("The egg is ready.");
    }

    public void run() {
        while (thread == Thread.currentThread()) {
            counter.setText(String.valueOf(count++));
            try {
                Thread.sleep(500);
            } catch (InterruptedException e) {
                return;
            }
        }
    }
}
