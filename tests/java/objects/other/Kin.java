package other;

public class Kin extends Local {
  String local() { return "kin"; }
}
