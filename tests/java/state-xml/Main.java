import java.io.*;
import javax.microedition.location.*;
import javax.microedition.midlet.MIDlet;
import javax.microedition.sensor.*;
import javax.xml.parsers.*;
import org.xml.sax.*;
import org.xml.sax.helpers.DefaultHandler;

/** Parses XML with a handler that sleeps, and then asks for devices that the phone lacks. */
public class Main extends MIDlet implements Runnable {
  final Criteria criteria = new Criteria();
  final Coordinates paris = new Coordinates(48.8566, 2.3522, 0), newYork = new QualifiedCoordinates(40.7128, -74.006, 0, 5, 5);
  final SAXParserFactory factory = SAXParserFactory.newInstance();
  Exception failure;

  static class Printer extends DefaultHandler {
    public void startElement(String uri, String local, String name, Attributes attributes) {
      System.out.print("<" + name + " " + uri + " " + local + " " + attributes.getLength() + " " + attributes.getValue("n") + ">");
      try {
        Thread.sleep(10);
      } catch (InterruptedException e) {
        throw new RuntimeException("woken");
      }
    }

    public void characters(char[] chars, int start, int length) { System.out.print(new String(chars, start, length)); }

    public void endElement(String uri, String local, String name) { System.out.print("</>"); }
  }

  void parse(InputSource source) {
    try {
      factory.newSAXParser().parse(source, new Printer());
      System.out.println();
    } catch (SAXParseException e) {
      failure = e;
      System.out.println(" line " + e.getLineNumber() + ": " + e.getMessage());
    } catch (Exception e) {
      System.out.println(e);
    }
  }

  static InputStream streamOf(String text, String encoding) throws IOException {
    return new ByteArrayInputStream(text.getBytes(encoding));
  }

  public void run() {
    try {
      parse(new InputSource(streamOf("<a>\n<b></a>", "UTF-8")));
      String level = "<!DOCTYPE l [<!ENTITY me 'Zo\u00eb'>]><l xmlns:g='urn:g' n='1'><g:hero>&me; &amp;<![CDATA[ <co>]]></g:hero></l>";
      parse(new InputSource(streamOf("\ufeff" + level, "UTF-8")));
      factory.setNamespaceAware(true);
      parse(new InputSource(streamOf("<?xml version='1.0' encoding='ISO-8859-1'?>" + level, "ISO-8859-1")));
      parse(new InputSource(new InputStreamReader(streamOf("<!DOCTYPE a [<!ENTITY x SYSTEM 'file:///x'>]><a>&x;</a>", "UTF-8"))));

      System.out.println((int) (paris.distance(newYork) / 1000) + " km at " + (int) paris.azimuthTo(newYork));
      System.out.println(Coordinates.convert(61.51, 1) + " " + Coordinates.convert(-61.51, 2) + " " + Coordinates.convert("0:07:30"));
      criteria.setCostAllowed(false);
      System.out.println(criteria.isAllowedToCost() + " " + SensorManager.findSensors("acceleration", null).length);
      LocationProvider.getInstance(criteria).getLocation(5).isValid();
    } catch (Exception e) {
      System.out.println(e);
    }
  }

  public void startApp() { new Thread(this).start(); }

  public void pauseApp() {}

  public void destroyApp(boolean unconditional) {}
}
