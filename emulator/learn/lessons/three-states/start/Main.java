import javax.microedition.lcdui.*;
import javax.microedition.midlet.*;

public class Main extends MIDlet {
    private final Form page = new Form("Dear diary");

    public Main() {
        note("born");
    }

    protected void startApp() {
        Display.getDisplay(this).setCurrent(page);
        note("active");
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }

    private void note(String word) {
        System.out.println(word);
        page.append("I am " + word + ".\n");
    }
}
