package shapes;

public abstract class Shape {
  protected static int made;
  protected int sides;

  protected static class Corner {
    public int angle = 90;

    protected Corner() {}
  }

  protected String describe() {
    return "a shape";
  }

  int secretArea() {
    return 1;
  }

  public int area() {
    return secretArea();
  }
}
