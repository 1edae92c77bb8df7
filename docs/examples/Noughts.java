import java.io.*;
import javax.bluetooth.*;
import javax.microedition.io.*;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** Noughts and crosses for two phones, over Bluetooth. Keys 1 to 9 are the squares. */
public class Noughts extends MIDlet implements CommandListener, Runnable {
  private static final String SERVICE = "6e6f756768747320616e642063726f73";

  private final Command host = new Command("Host", Command.OK, 1);
  private final Command join = new Command("Join", Command.BACK, 1);
  private final Board board = new Board();
  private boolean hosting;

  public Noughts() {
    board.addCommand(host);
    board.addCommand(join);
    board.setCommandListener(this);
  }

  protected void startApp() {
    Display.getDisplay(this).setCurrent(board);
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}

  public void commandAction(Command command, Displayable from) {
    hosting = command == host;
    board.removeCommand(host);
    board.removeCommand(join);
    board.say(hosting ? "Waiting..." : "Searching...");
    // Connecting blocks, so it needs a thread of its own.
    new Thread(this).start();
  }

  public void run() {
    try {
      StreamConnection link = hosting ? accept() : find();
      DataInputStream in = link.openDataInputStream();
      board.begin(hosting ? 'X' : 'O', link.openOutputStream());
      while (true) board.mark(in.readByte());
    } catch (IOException e) {
      board.say("No other phone");
    }
  }

  private StreamConnection accept() throws IOException {
    LocalDevice.getLocalDevice().setDiscoverable(DiscoveryAgent.GIAC);
    return ((StreamConnectionNotifier) Connector.open("btspp://localhost:" + SERVICE)).acceptAndOpen();
  }

  private StreamConnection find() throws IOException {
    DiscoveryAgent agent = LocalDevice.getLocalDevice().getDiscoveryAgent();
    String url = agent.selectService(new UUID(SERVICE, false), ServiceRecord.NOAUTHENTICATE_NOENCRYPT, false);
    if (url == null) throw new IOException();
    return (StreamConnection) Connector.open(url);
  }
}

class Board extends Canvas {
  private static final String LINES = "012345678036147258048246";

  private final char[] squares = new char[9];
  private int moves;
  private char mine;
  /** Null unless a game is on. */
  private OutputStream out;
  private String status = "Host or join";

  void say(String text) {
    status = text;
    System.out.println(text);
    repaint();
  }

  void begin(char mark, OutputStream other) {
    mine = mark;
    out = other;
    sayWhoseTurn();
  }

  protected void keyPressed(int key) {
    int square = key - KEY_NUM1;
    if (out == null || turn() != mine || square < 0 || square > 8 || squares[square] != 0) return;
    try {
      out.write(square);
      out.flush();
      mark(square);
    } catch (IOException e) {
      say("No other phone");
    }
  }

  void mark(int square) {
    char mark = turn();
    squares[square] = mark;
    moves++;
    if (hasLine(mark)) end(mark == mine ? "You win" : "You lose");
    else if (moves == 9) end("A draw");
    else sayWhoseTurn();
  }

  private void end(String result) {
    out = null;
    say(result);
  }

  private char turn() {
    return moves % 2 == 0 ? 'X' : 'O';
  }

  private void sayWhoseTurn() {
    say(turn() == mine ? "Your turn" : "Their turn");
  }

  private boolean hasLine(char mark) {
    for (int at = 0; at < LINES.length(); at += 3) {
      int count = 0;
      for (int step = 0; step < 3; step++) if (squares[LINES.charAt(at + step) - '0'] == mark) count++;
      if (count == 3) return true;
    }
    return false;
  }

  protected void paint(Graphics g) {
    int caption = g.getFont().getHeight() + 10;
    int side = (Math.min(getWidth(), getHeight() - caption) - 10) / 3;
    g.setColor(0x16324f);
    g.fillRect(0, 0, getWidth(), getHeight());
    g.setColor(0xffffff);
    g.drawString(status, getWidth() / 2, 6, Graphics.TOP | Graphics.HCENTER);
    for (int square = 0; square < 9; square++) {
      int x = (getWidth() - 3 * side) / 2 + square % 3 * side;
      int y = caption + square / 3 * side;
      paintSquare(g, squares[square], x + 2, y + 2, side - 4);
    }
  }

  private void paintSquare(Graphics g, char mark, int x, int y, int side) {
    int near = side / 5;
    int far = side - near;
    g.setColor(0xf4efe6);
    g.fillRoundRect(x, y, side, side, 8, 8);
    if (mark == 'X') {
      g.setColor(0xd1495b);
      for (int shift = -2; shift <= 2; shift++) {
        g.drawLine(x + near + shift, y + near, x + far + shift, y + far);
        g.drawLine(x + far + shift, y + near, x + near + shift, y + far);
      }
    } else if (mark == 'O') {
      g.setColor(0x00798c);
      g.fillArc(x + near, y + near, far - near, far - near, 0, 360);
      g.setColor(0xf4efe6);
      g.fillArc(x + near + 4, y + near + 4, far - near - 8, far - near - 8, 0, 360);
    }
  }
}
