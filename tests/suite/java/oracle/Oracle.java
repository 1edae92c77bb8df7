import java.io.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;

/** Does many jobs in one JVM. Each line of the file that it is given is a verb, a file for the answer, and arguments. */
public class Oracle {
  public static void main(String[] args) throws Exception {
    for (String line : Files.readAllLines(Path.of(args[0]))) {
      String[] job = line.split("\t");
      String[] rest = Arrays.copyOfRange(job, 2, job.length);
      try (PrintStream answer = new PrintStream(job[1], StandardCharsets.UTF_8)) {
        if (job[0].equals("compile")) compile(rest, new PrintWriter(answer, true));
        else if (job[0].equals("verify")) verify(rest, answer);
        else run(rest, answer);
      }
    }
    System.exit(0);
  }

  static void compile(String[] options, PrintWriter answer) {
    new org.eclipse.jdt.internal.compiler.batch.Main(answer, answer, false, null, null).compile(options);
  }

  static ClassLoader loaderOf(String[] paths) throws IOException {
    URL[] urls = new URL[paths.length];
    for (int at = 0; at < paths.length; at++) urls[at] = Path.of(paths[at]).toUri().toURL();
    return new URLClassLoader(urls, ClassLoader.getPlatformClassLoader());
  }

  /** Asking for a class's methods links it, and so verifies it, but runs none of it. */
  static void verify(String[] paths, PrintStream answer) throws Exception {
    ClassLoader loader = loaderOf(paths);
    Path root = Path.of(paths[0]);
    for (Path file : Files.walk(root).filter(Files::isRegularFile).toList()) {
      try {
        loader.loadClass(root.relativize(file).toString().replace(".class", "").replace('/', '.')).getDeclaredMethods();
      } catch (LinkageError refusal) {
        answer.println(refusal);
      }
    }
  }

  static void run(String[] paths, PrintStream answer) throws Exception {
    System.setOut(answer);
    try {
      loaderOf(paths).loadClass("Main").getMethod("main", String[].class).invoke(null, (Object) new String[0]);
    } catch (ReflectiveOperationException | LinkageError failure) {
      answer.println("failed: " + failure + ", " + failure.getCause());
    }
  }
}
