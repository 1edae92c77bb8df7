import javax.microedition.lcdui.*;
import javax.microedition.m3g.*;
import javax.microedition.midlet.MIDlet;

/** Turns a ring of 5,000 lit, textured triangles, as often as the phone will paint. */
public class Ring extends MIDlet {
  static final int STEPS = 50, ACROSS = STEPS + 1;

  static Mesh ring() {
    short[] positions = new short[3 * ACROSS * ACROSS], normals = new short[positions.length];
    short[] coordinates = new short[2 * ACROSS * ACROSS];
    for (int i = 0; i < ACROSS * ACROSS; i++) {
      double around = 2 * Math.PI * (i % ACROSS) / STEPS, through = 2 * Math.PI * (i / ACROSS) / STEPS;
      double[] centre = { Math.cos(around), Math.sin(around), 0 };
      double[] normal = { centre[0] * Math.cos(through), centre[1] * Math.cos(through), Math.sin(through) };
      for (int axis = 0; axis < 3; axis++) {
        positions[3 * i + axis] = (short) (1000 * centre[axis] + 600 * normal[axis]);
        normals[3 * i + axis] = (short) (30000 * normal[axis]);
      }
      coordinates[2 * i] = (short) (i % ACROSS);
      coordinates[2 * i + 1] = (short) (i / ACROSS);
    }
    VertexBuffer vertices = new VertexBuffer();
    vertices.setPositions(arrayOf(positions, 3), 0.001f, null);
    vertices.setNormals(arrayOf(normals, 3));
    vertices.setTexCoords(0, arrayOf(coordinates, 2), 3f / STEPS, null);

    int[] indices = new int[2 * ACROSS * STEPS], lengths = new int[STEPS];
    for (int i = 0; i < indices.length; i++) indices[i] = i / 2 + (i % 2 == 0 ? ACROSS : 0);
    for (int i = 0; i < STEPS; i++) lengths[i] = 2 * ACROSS;
    byte[] texels = new byte[3 * 128 * 128];
    for (int i = 0; i < texels.length; i++) texels[i] = (byte) (((i / 3 ^ i / 384) & 16) == 0 ? 250 : 90 * (i % 3));
    Texture2D texture = new Texture2D(new Image2D(Image2D.RGB, 128, 128, texels));
    texture.setFiltering(Texture2D.FILTER_BASE_LEVEL, Texture2D.FILTER_LINEAR);
    Appearance appearance = new Appearance();
    appearance.setMaterial(new Material());
    appearance.setTexture(0, texture);
    return new Mesh(vertices, new TriangleStripArray(indices, lengths), appearance);
  }

  static VertexArray arrayOf(short[] values, int components) {
    VertexArray array = new VertexArray(values.length / components, components, 2);
    array.set(0, values.length / components, values);
    return array;
  }

  public void startApp() {
    final Mesh ring = ring();
    final World world = new World();
    Camera camera = new Camera();
    camera.setPerspective(67, 0.75f, 0.5f, 50);
    camera.translate(0, 0, 3);
    world.addChild(camera);
    world.setActiveCamera(camera);
    world.addChild(new Light());
    world.addChild(ring);
    Canvas canvas = new Canvas() {
      public void paint(Graphics g) {
        ring.postRotate(1, 1, 2, 0);
        Graphics3D g3d = Graphics3D.getInstance();
        g3d.bindTarget(g);
        g3d.render(world);
        g3d.releaseTarget();
        repaint();
      }
    };
    canvas.setFullScreenMode(true);
    Display.getDisplay(this).setCurrent(canvas);
  }

  public void pauseApp() {}

  public void destroyApp(boolean unconditional) {}
}
