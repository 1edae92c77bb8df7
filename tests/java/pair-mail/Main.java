import java.io.*;
import javax.microedition.io.*;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.RecordStore;
import javax.wireless.messaging.*;

/** It prints each message that it gets, and answers "ping". Each Command does one thing more. */
public class Main extends MIDlet implements CommandListener, MessageListener {
  static final String[] PARTS = { "Send", "Alarm", "Register", "Rules" };
  static final String OTHER = "://+5550001";
  static int starts;
  MessageConnection texts;
  Message kept, last;

  public void startApp() {
    starts++;
    Form form = new Form("Mail");
    for (int i = 0; i < PARTS.length; i++) form.addCommand(new Command(PARTS[i], Command.SCREEN, i));
    form.setCommandListener(this);
    Display.getDisplay(this).setCurrent(form);
    String[] waiting = PushRegistry.listConnections(true);
    if (waiting.length > 0) System.out.println("woken by " + waiting[0]);
    try {
      texts = listen("sms://:5000");
      listen("sms://:06000");
      listen("mms://:example.mail");
    } catch (IOException e) {
      System.out.println(e);
    }
  }

  MessageConnection listen(String url) throws IOException {
    MessageConnection connection = (MessageConnection) Connector.open(url);
    connection.setMessageListener(this);
    return connection;
  }

  public void notifyIncomingMessage(MessageConnection connection) {
    try {
      Message message = kept = connection.receive();
      System.out.println(message.getAddress() + " " + describe(message));
      if (!(message instanceof TextMessage) || !((TextMessage) message).getPayloadText().equals("ping")) return;
      ((TextMessage) message).setPayloadText("pong");
      connection.send(message);
    } catch (IOException e) {
      System.out.println(e);
    }
  }

  static String describe(Message message) {
    if (message instanceof TextMessage) return ((TextMessage) message).getPayloadText();
    if (message instanceof BinaryMessage) return "byte " + ((BinaryMessage) message).getPayloadData()[1];
    MultipartMessage whole = (MultipartMessage) message;
    return whole.getSubject() + " " + new String(whole.getMessageParts()[0].getContent()) + " " + whole.getAddresses("bcc");
  }

  public void commandAction(Command command, Displayable screen) {
    try {
      switch (command.getPriority()) {
        case 0: send(); break;
        case 1: System.out.println("was " + PushRegistry.registerAlarm("Clock", System.currentTimeMillis() / 1000 * 1000 + 5000) % 60000); break;
        case 2: PushRegistry.registerConnection("sms://:6000", "Main", "555000?"); break;
        default: for (int i = 0; i < 12; i++) check(i);
      }
    } catch (Exception e) {
      System.out.println(e);
    }
  }

  void send() throws IOException {
    texts.send(text("sms" + OTHER + ":5000", "ping"));
    BinaryMessage binary = (BinaryMessage) (last = texts.newMessage(MessageConnection.BINARY_MESSAGE, "sms" + OTHER + ":6000"));
    binary.setPayloadData(new byte[] { 1, -2 });
    texts.send(binary);
    MessageConnection mms = (MessageConnection) Connector.open("mms" + OTHER + ":example.mail");
    MultipartMessage whole = (MultipartMessage) mms.newMessage(MessageConnection.MULTIPART_MESSAGE);
    whole.setSubject("Hello");
    whole.addAddress("BCC", "mms://nobody@example.org");
    whole.addMessagePart(new MessagePart(new ByteArrayInputStream("there".getBytes()), "text/plain", "a", null, "UTF-8"));
    mms.send(whole);
    texts.send(text("sms://9090", "BUY 1"));
  }

  Message text(String address, String text) {
    TextMessage message = (TextMessage) texts.newMessage(MessageConnection.TEXT_MESSAGE, address);
    message.setPayloadText(text);
    return message;
  }

  int segments(String address, char letter, int count) {
    StringBuffer text = new StringBuffer();
    while (text.length() < count) text.append(letter);
    return texts.numberOfSegments(text(address, text.toString()));
  }

  void check(int i) {
    try {
      switch (i) {
        case 0: System.out.println("" + segments("sms://1", 'a', 160) + segments("sms://1:1", 'a', 153) + segments("sms://1", '{', 81) + segments("sms://1", '\u0416', 133)); break;
        case 1: texts.send(text(null, "a")); break;
        case 2: texts.send(text("sms://1:2948", "a")); break;
        case 3: texts.newMessage("Text"); break;
        case 4: Connector.open("sms://:5000"); break;
        case 5: ((MessageConnection) Connector.open("sms://1")).receive(); break;
        case 6: PushRegistry.registerAlarm("Nobody", 0); break;
        case 7: PushRegistry.registerConnection("socket://:79", "Main", "*"); break;
        case 8: PushRegistry.registerConnection("sms://:5000", "Main", "*"); break;
        case 9: System.out.println(PushRegistry.getFilter("sms://:5000") + " " + PushRegistry.listConnections(false).length); break;
        case 10: System.out.println(PushRegistry.unregisterConnection("sms://:6000") + " " + PushRegistry.getMIDlet("sms://:6000")); break;
        default: System.out.println("" + RecordStore.listRecordStores());
      }
    } catch (Exception e) {
      System.out.println(e.getClass().getName());
    }
  }

  public void pauseApp() {}

  public void destroyApp(boolean unconditional) {}
}
