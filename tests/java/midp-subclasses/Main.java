import javax.microedition.lcdui.*;
import javax.microedition.lcdui.game.*;
import javax.microedition.midlet.MIDlet;

/** Starts on a GameCanvas. Its key 1 opens a Form. */
public class Main extends MIDlet {
  protected void startApp() {
    Display.getDisplay(this).setCurrent(new Field());
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}

  static void say(String text) {
    System.out.println(text);
  }

  static Image square(int color) {
    Image image = Image.createImage(10, 10);
    Graphics g = image.getGraphics();
    g.setColor(color);
    g.fillRect(0, 0, 10, 10);
    return image;
  }

  class Field extends GameCanvas implements Runnable {
    Field() {
      super(false);
    }

    protected void showNotify() {
      new Thread(this).start();
    }

    public void run() {
      LayerManager layers = new LayerManager();
      Marked marked = new Marked();
      layers.append(marked);
      layers.paint(getGraphics(), 0, 0);
      marked.mark(getGraphics());
      long start = System.currentTimeMillis();
      for (int frame = 0; frame < 5; frame++) flushGraphics();
      say("flushing takes time: " + (System.currentTimeMillis() - start > 50));
      repaint();
    }

    public void paint(Graphics g) {
      super.paint(g);
      g.drawImage(square(0x00ff00), 20, 0, 0);
    }

    protected void keyPressed(int key) {
      super.keyPressed(key);
      if (key == KEY_NUM1) Display.getDisplay(Main.this).setCurrent(new Options());
    }
  }
}

class Marked extends Sprite {
  int width = 5;

  Marked() {
    super(Main.square(0xff0000));
  }

  void mark(Graphics g) {
    g.setColor(0x0000ff);
    g.fillRect(getX(), getY(), width, getHeight());
  }
}

class Options extends Form implements CommandListener, ItemCommandListener, ItemStateListener {
  Options() {
    super("Options");
    Item dial = new Dial();
    dial.setDefaultCommand(new Command("Turn", Command.ITEM, 1));
    dial.setItemCommandListener(this);
    append(dial);
    addCommand(new Command("Back", Command.BACK, 1));
    setCommandListener(this);
    setItemStateListener(this);
  }

  public int append(Item item) {
    Main.say("appending at " + size());
    return super.append(item);
  }

  public void commandAction(Command command, Displayable screen) {
    Main.say(command.getLabel() + " on " + screen.getTitle());
  }

  public void commandAction(Command command, Item item) {
    Main.say(command.getLabel() + " on item " + item.getLabel());
  }

  public void itemStateChanged(Item item) {
    Main.say("dial at " + ((Dial) item).value);
  }
}

class Dial extends CustomItem {
  int value;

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
    return 30;
  }

  protected int getPrefContentHeight(int width) {
    return 12;
  }

  protected void paint(Graphics g, int width, int height) {
    g.setColor(0xff00ff);
    g.fillRect(0, 0, width, height);
  }

  protected boolean traverse(int direction, int width, int height, int[] visible) {
    if (direction == Canvas.RIGHT) {
      value++;
      notifyStateChanged();
    }
    return true;
  }
}
