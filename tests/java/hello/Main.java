public class Main {
  public static void main(String[] args) {
    System.out.println("Hello from " + (args.length + 1) + " JAR");
  }
}
