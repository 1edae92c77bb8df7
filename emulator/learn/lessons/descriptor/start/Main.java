import javax.microedition.lcdui.*;
import javax.microedition.midlet.*;

public class Main extends MIDlet {
    private Form form;

    protected void startApp() {
        if (form == null) {
            String line = "Lives: " + getAppProperty("lives");
            System.out.println(line);
            form = new Form("New game");
            form.append(line);
        }
        Display.getDisplay(this).setCurrent(form);
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
