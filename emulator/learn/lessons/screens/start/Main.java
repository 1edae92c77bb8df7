import javax.microedition.lcdui.*;
import javax.microedition.midlet.*;

public class Main extends MIDlet implements CommandListener {
    private static final String[] DISHES = {"Toast", "Tea", "Salad"};
    private static final String[] RECIPES = {"Heat bread.", "Drown leaves.", "Do not heat leaves."};

    private final List menu = new List("Cookbook", List.IMPLICIT, DISHES, null);
    private final Command back = new Command("Back", Command.BACK, 1);

    public Main() {
        menu.setCommandListener(this);
    }

    protected void startApp() {
        // After a pause, the reader stays on the screen that they had.
        Display display = Display.getDisplay(this);
        if (display.getCurrent() == null) display.setCurrent(menu);
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}

    public void commandAction(Command command, Displayable screen) {
        if (command == List.SELECT_COMMAND) showRecipe(menu.getSelectedIndex());
    }

    private void showRecipe(int dish) {
        Form recipe = new Form(DISHES[dish]);
        recipe.append(RECIPES[dish]);
        recipe.addCommand(back);
        Display.getDisplay(this).setCurrent(recipe);
    }
}
