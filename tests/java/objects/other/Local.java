package other;

public class Local {
  String local() { return "local"; }
  public String callLocal() { return local(); }
}
