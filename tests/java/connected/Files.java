import java.io.*;
import javax.microedition.io.*;
import javax.microedition.io.file.*;

class Files {
  static FileConnection open(String path) throws IOException {
    return (FileConnection) Main.keep(Connector.open("file:///" + path));
  }

  static InputStream note() throws IOException {
    return Connector.openInputStream("file:///" + FileSystemRegistry.listRoots().nextElement() + "note.txt");
  }

  static void tour() throws IOException {
    Main.say(Main.join(FileSystemRegistry.listRoots()));
    open("C:/My%20games/").mkdir();
    FileConnection file = open("E:/my GAMES/a.txt");
    file.create();
    OutputStream out = file.openOutputStream();
    out.write("hello world".getBytes());
    out.close();
    out = file.openOutputStream(6);
    out.write("there, and more".getBytes());
    file.truncate(11);
    file.rename("b.txt");
    Main.say(file.getURL() + " " + file.fileSize() + " " + Main.textOf(file.openInputStream()));
    Main.say(Main.join(open("C:/").list()) + " " + Main.join(open("C:/My games").list("*.TXT", false)));

    FileConnection own = (FileConnection) Connector.open(System.getProperty("fileconn.dir.private") + "secret");
    Main.say("secret " + own.exists());
    own.create();
    String[] paths = {"C:/../x", "C:/a/%2e%2e/x", "C:/a\\b", "C:/pim/a.vcf", "Z:/x", "C:/no/x"};
    for (int i = 0; i < paths.length; i++) {
      try {
        open(paths[i]).create();
      } catch (Exception e) {
        Main.say(e.getClass().getName());
      }
    }
  }

  static void lock() throws IOException {
    open("C:/held").create();
    open("C:/held").openInputStream();
    open("C:/held").delete();
    Main.say("deleted");
  }

  static void fill() throws IOException {
    FileConnection file = open("C:/big");
    file.create();
    OutputStream out = file.openOutputStream();
    out.write(new byte[100000]);
    Main.say("room " + (file.availableSize() > 0));
    out.write(new byte[(int) file.availableSize() + 1]);
  }

  static void siemens() throws IOException {
    com.siemens.mp.io.File files = new com.siemens.mp.io.File();
    int descriptor = files.open("save.dat");
    files.write(descriptor, "abcdef".getBytes(), 1, 4);
    files.seek(descriptor, 1);
    byte[] bytes = new byte[9];
    Main.say(new String(bytes, 0, files.read(descriptor, bytes, 0, 9)) + " " + files.length(descriptor));
    com.siemens.mp.io.File.copy("save.dat", "a:\\copy.dat");
    Main.say(com.siemens.mp.io.File.exists("a:\\COPY.dat") + " " + com.siemens.mp.io.File.exists("copy.dat"));
    Main.say("" + ((com.siemens.mp.io.file.FileConnection) Connector.open("file:///0:/copy.dat")).fileSize());
  }

  static void motorola() throws IOException {
    String root = "file://" + com.motorola.io.FileSystemRegistry.listRoots()[0];
    com.motorola.io.FileConnection file = (com.motorola.io.FileConnection) Connector.open(root + "x.txt");
    Main.say(file.create() + " " + file.create() + " " + file.exists());
    Main.say(((com.motorola.io.FileConnection) Connector.open(root)).list()[0]);
  }
}
