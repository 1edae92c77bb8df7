import com.motorola.graphics.j3d.*;
import javax.microedition.lcdui.Graphics;

class Motorola {
  /** Games extend these classes. */
  static class Turn extends AffineTrans {
    Turn(int angle) {
      rotationX(angle);
    }
  }

  private final Figure figure = new Figure(Files.BALL);
  private final ActionTable table = new ActionTable(Files.ROLL);
  private final AffineTrans turn = new Turn(300);
  private final FigureLayout layout = new FigureLayout(turn, 1000, 1000, 30, 30);
  private final Effect3D effect = new Effect3D(new Light(), Effect3D.NORMAL_SHADING, true, null);

  Motorola() {
    figure.setTexture(new Texture(Files.CHECKS, true));
  }

  void draw(Graphics g) {
    figure.setPosture(table, 0, 3 << 16);
    ((Graphics3D) g).drawFigure(figure, 0, 0, layout, effect);
    turn.m03 = 10;
    Object point = turn.transPoint(new Vector3D(Util3D.sqrt(1), 0, 0));
    Object direction = effect.getLight().getDirection();
    System.out.println((g instanceof Graphics3D) + " " + table.getNumFrame(0) + " " + ((Vector3D) point).x + " "
        + (direction instanceof Vector3D) + " " + new FigureLayout().getCenterX());
    try {
      new Vector3D().unit();
    } catch (IllegalArgumentException expected) {
      System.out.println("no length");
    }
  }
}
