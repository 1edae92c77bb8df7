import com.mascotcapsule.micro3d.v3.*;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** Sleeps with a ball waiting for its flush, and then draws the same ball with Motorola's API. */
public class Main extends MIDlet implements Runnable {
  static final int SIDE = 60;

  protected void startApp() {
    new Thread(this).start();
  }

  public void run() {
    final Image mascot = Image.createImage(SIDE, SIDE);
    final Image motorola = Image.createImage(SIDE, SIDE);
    Figure figure = new Figure(Files.BALL);
    ActionTable table = new ActionTable(Files.ROLL);
    figure.setTexture(new Texture[] {new Texture(Files.CHECKS, true)});
    figure.setPosture(table, 0, 3 << 16);
    AffineTrans turn = new AffineTrans();
    turn.setRotationX(300);
    FigureLayout layout = new FigureLayout(null, 1000, 1000, 30, 30);
    layout.setAffineTrans(new AffineTrans[] {new AffineTrans(), turn});
    layout.selectAffineTrans(1);
    Effect3D effect = new Effect3D(new Light(), Effect3D.NORMAL_SHADING, true, null);
    Graphics g = mascot.getGraphics();
    Graphics3D g3 = new Graphics3D();
    Motorola older = new Motorola();
    g3.bind(g);
    g3.renderFigure(figure, 0, 0, layout, effect);
    try {
      Thread.sleep(500);
    } catch (InterruptedException unexpected) {
      return;
    }
    g3.flush();
    g3.release(g);
    older.draw(motorola.getGraphics());

    int[] these = new int[SIDE * SIDE], those = new int[SIDE * SIDE];
    mascot.getRGB(these, 0, SIDE, 0, 0, SIDE, SIDE);
    motorola.getRGB(those, 0, SIDE, 0, 0, SIDE, SIDE);
    boolean alike = true;
    for (int at = 0; at < these.length; at++) alike &= these[at] == those[at];
    System.out.println("alike " + alike + ", drawn " + (these[SIDE * 30 + 30] != these[0]));
    Display.getDisplay(this).setCurrent(new Canvas() {
      protected void paint(Graphics screen) {
        screen.drawImage(mascot, 0, 0, 0);
        screen.drawImage(motorola, SIDE, 0, 0);
      }
    });
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}
}
