import java.util.Hashtable;
import javax.microedition.lcdui.*;
import javax.microedition.lcdui.game.GameCanvas;
import javax.microedition.m3g.*;
import javax.microedition.midlet.MIDlet;

/** Holds an object of every class of M3G, and sleeps in the middle of each frame, with its target bound. */
public class Main extends MIDlet implements Runnable {
  static class Screen extends GameCanvas {
    Screen() {
      super(false);
    }

    Graphics graphics() {
      return getGraphics();
    }
  }

  /** Its members have the names of the API's own, which must not mind. */
  static class Monster extends Mesh {
    int scope = 7;
    String children = "none";

    Monster(VertexBuffer vertices, IndexBuffer strip, Appearance appearance) {
      super(vertices, strip, appearance);
    }

    public void setScope(int scope) {
      super.setScope(scope + this.scope);
    }
  }

  static class Level extends World {}

  final Screen screen = new Screen();
  final Transform turn = new Transform();
  final RayIntersection hit = new RayIntersection();
  final World world = new Level();
  Image2D picture;
  Mesh monster;

  protected void startApp() {
    Display.getDisplay(this).setCurrent(screen);
    new Thread(this).start();
  }

  protected void pauseApp() {}

  protected void destroyApp(boolean unconditional) {}

  static VertexBuffer square(int size) {
    VertexArray corners = new VertexArray(4, 3, 2);
    short s = (short) size;
    corners.set(0, 4, new short[] {0, 0, 0, s, 0, 0, 0, s, 0, s, s, 0});
    VertexBuffer buffer = new VertexBuffer();
    buffer.setPositions(corners, 1, null);
    buffer.setTexCoords(0, corners, 0.5f, null);
    return buffer;
  }

  void build() {
    picture = new Image2D(Image2D.RGB, 2, 2);
    Appearance look = new Appearance();
    look.setTexture(0, new Texture2D(picture));
    look.setMaterial(new Material());
    look.setCompositingMode(new CompositingMode());
    look.setPolygonMode(new PolygonMode());
    look.setFog(new Fog());
    look.getFog().setLinear(0, 30);
    IndexBuffer strip = new TriangleStripArray(new int[] {0, 1, 2, 3}, new int[] {4});
    monster = new Monster(square(2), strip, look);
    monster.setScope(1);
    monster.setUserObject("boss");
    look.setUserObject(new int[1]);

    KeyframeSequence keys = new KeyframeSequence(2, 1, KeyframeSequence.SPLINE);
    keys.setKeyframe(0, 0, new float[] {0.5f});
    keys.setKeyframe(1, 900, new float[] {2});
    keys.setDuration(1000);
    AnimationTrack track = new AnimationTrack(keys, AnimationTrack.SCALE);
    track.setController(new AnimationController());
    Group bone = new Group();
    bone.addAnimationTrack(track);
    SkinnedMesh skin = new SkinnedMesh(square(1), strip, look, bone);
    skin.addTransform(bone, 1, 2, 2);
    skin.translate(-2, 0, 0);
    MorphingMesh morph = new MorphingMesh(square(1), new VertexBuffer[] {square(3)}, strip, look);
    morph.setWeights(new float[] {0.5f});
    morph.translate(-2, -3, 0);
    Sprite3D sprite = new Sprite3D(true, picture, look);
    sprite.translate(1, -2, 0);

    Camera camera = new Camera();
    camera.setPerspective(60, 1, 1, 20);
    camera.translate(0, 0, 8);
    Node[] nodes = {monster, skin, morph, sprite, camera, new Light()};
    for (int at = 0; at < nodes.length; at++) world.addChild(nodes[at]);
    world.setActiveCamera(camera);
    world.setBackground(new Background());
  }

  public void run() {
    try {
      build();
      Graphics3D g3d = Graphics3D.getInstance();
      Hashtable properties = Graphics3D.getProperties();
      System.out.println(System.getProperty("microedition.m3g.version") + " " + properties.get("numTextureUnits") + " " + properties.get("supportMipmapping"));
      System.out.println(monster.getScope() + " " + monster.duplicate().getClass().getName());
      System.out.println(world.pick(-1, 0.55f, 0.45f, world.getActiveCamera(), hit) + " " + (hit.getIntersected() == monster));
      if (getClass().getResourceAsStream("/tagged.m3g") != null) {
        Hashtable parameters = (Hashtable) Loader.load("tagged.m3g")[0].getUserObject();
        System.out.println(((byte[]) parameters.get(new Integer(5)))[1]);
      }
      Graphics g = screen.graphics();
      for (int frame = 0; frame < 8; frame++) {
        picture.set(frame & 1, 0, 1, 1, new byte[] {(byte) (30 * frame), 0, -1});
        world.animate(100 * frame);
        g3d.bindTarget(g);
        g3d.render(world);
        Thread.sleep(200);
        turn.postRotate(20, 1, 1, 1);
        g3d.render(monster, turn);
        g3d.releaseTarget();
        screen.flushGraphics();
      }
    } catch (Exception failure) {
      failure.printStackTrace();
    }
  }
}
