import java.util.*;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** A list of every sort of screen. Back returns to it, and prints what they all hold. */
public class Main extends MIDlet implements CommandListener, ItemCommandListener, ItemStateListener {
  private static final String[] NAMES = {"One", "Two", "Three"};

  private final Command back = new Command("Back", Command.BACK, 1);
  private final Image icon = icon();
  private final TextField field = new TextField("Name", "Ada", 12, TextField.ANY);
  private final TextField pin = new TextField("PIN", "12", 4, TextField.NUMERIC | TextField.PASSWORD);
  private final ChoiceGroup popup = new ChoiceGroup("Popup", Choice.POPUP, NAMES, null);
  private final ChoiceGroup ticks = new ChoiceGroup("Ticks", Choice.MULTIPLE, NAMES, new Image[] {icon, null, icon});
  private final DateField date = new DateField("When", DateField.DATE_TIME, TimeZone.getTimeZone("GMT+02:00"));
  private final Gauge level = new Gauge("Level", true, 9, 3);
  private final StringItem button = new StringItem("Label", "Button", Item.BUTTON);
  private final TextBox box = new TextBox("Box", "Some words that take more than one line to show", 80, TextField.ANY);
  private final List radio = new List("Radio", Choice.EXCLUSIVE, NAMES, null);
  private final Alert timed = new Alert("Timed", "Soon gone", null, AlertType.WARNING);
  private final Alert modal = new Alert("Modal", "Stays", icon, new AlertType() {});
  private final Form mixed = new Form("Mixed", new Item[] {
    level, button, new Spacer(9, 7), new ImageItem("Image", icon, Item.LAYOUT_RIGHT, "alt"), ticks,
    new Gauge("Busy", false, Gauge.INDEFINITE, Gauge.CONTINUOUS_RUNNING), new DateField("Unset", DateField.TIME), new Dial(),
  });
  private final Displayable[] screens = {
    new Form("Text", new Item[] {field, pin}), new Form("Popup", new Item[] {popup}), new Form("Date", new Item[] {date}),
    mixed, box, radio, timed, modal,
  };
  private final List menu = new List("Screens", Choice.IMPLICIT);

  private static Image icon() {
    Image icon = Image.createImage(10, 10);
    icon.getGraphics().fillArc(0, 0, 10, 10, 30, 300);
    return icon;
  }

  static class Dial extends CustomItem {
    int position;

    Dial() {
      super("Dial");
    }

    protected int getMinContentWidth() {
      return 30;
    }

    protected int getMinContentHeight() {
      return 12;
    }

    protected int getPrefContentWidth(int height) {
      return 60;
    }

    protected int getPrefContentHeight(int width) {
      return 12;
    }

    protected boolean traverse(int direction, int width, int height, int[] visible) {
      position++;
      repaint();
      return true;
    }

    protected void paint(Graphics g, int width, int height) {
      g.fillRect(0, 0, 5 * position + 2, height);
    }
  }

  protected void startApp() {
    if (menu.size() > 0) return;
    for (int at = 0; at < screens.length; at++) {
      menu.append(screens[at].getTitle(), at == 1 ? icon : null);
      if (screens[at] instanceof Form) ((Form) screens[at]).setItemStateListener(this);
      if (screens[at] instanceof Alert) continue;
      screens[at].addCommand(back);
      screens[at].setCommandListener(this);
    }
    menu.setCommandListener(this);
    menu.setFont(2, Font.getFont(Font.FACE_SYSTEM, Font.STYLE_ITALIC, Font.SIZE_SMALL));
    radio.setTicker(new Ticker("News that scrolls by"));
    radio.setFitPolicy(Choice.TEXT_WRAP_ON);
    for (int at = 0; at < 3; at++) radio.addCommand(new Command(NAMES[at], "Command " + NAMES[at], Command.SCREEN, 3 - at));
    date.setDate(new Date(1000000000000L));
    button.setDefaultCommand(new Command("Press", Command.ITEM, 1));
    button.setItemCommandListener(this);
    button.setLayout(Item.LAYOUT_CENTER | Item.LAYOUT_NEWLINE_AFTER);
    button.setPreferredSize(90, -1);
    box.setInitialInputMode("MIDP_UPPERCASE_LATIN");
    timed.setTimeout(1500);
    modal.setTimeout(Alert.FOREVER);
    modal.setIndicator(new Gauge(null, false, 10, 4));
    Display.getDisplay(this).setCurrent(menu);
  }

  public void commandAction(Command command, Displayable from) {
    System.out.println(command.getLabel() + "/" + command.getLongLabel() + "/" + command.getPriority() + " on " + from.getTitle());
    if (command == List.SELECT_COMMAND) Display.getDisplay(this).setCurrent(screens[menu.getSelectedIndex()]);
    if (command != back) return;
    System.out.println(field.getString() + " " + field.getCaretPosition() + " " + field.getMaxSize() + " " + pin.getString());
    System.out.println(popup.getSelectedIndex() + " " + ticks.isSelected(0) + " " + ticks.isSelected(1) + " " + radio.getSelectedIndex());
    System.out.println(date.getDate().getTime() + " " + level.getValue() + " " + box.getString() + " " + box.getCaretPosition());
    System.out.println(button.getLayout() + " " + button.getPreferredWidth() + " " + ((ImageItem) mixed.get(3)).getAltText());
    System.out.println(radio.getFitPolicy() + " " + radio.getTicker().getString() + " " + timed.getTimeout() + " " + pin.getConstraints());
    System.out.println((timed.getType() == AlertType.WARNING) + " " + (modal.getImage() == icon));
    Display.getDisplay(this).setCurrent(menu);
  }

  public void commandAction(Command command, Item item) {
    System.out.println(command.getLabel() + " on " + item.getLabel());
  }

  public void itemStateChanged(Item item) {
    System.out.println(item.getLabel() + " changed");
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}
}
