import java.io.*;
import javax.bluetooth.*;
import javax.microedition.io.*;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** Each Command plays one part on a thread of its own, and prints and shows what happens. */
public class Main extends MIDlet implements CommandListener, DiscoveryListener {
  static final String GAME = "F0E0D0C0B0A000908070605040302010";
  static final String[] PARTS = { "Host", "Join", "Pour", "Drink", "Catch", "Throw", "Hide", "Cancel", "Rules" };
  final Form form = new Form("Radio");
  DiscoveryAgent agent;
  RemoteDevice found;
  DeviceClass foundSort;
  ServiceRecord service;
  boolean isOver;

  public void startApp() {
    for (int i = 0; i < PARTS.length; i++) form.addCommand(new Command(PARTS[i], Command.SCREEN, i));
    form.setCommandListener(this);
    Display.getDisplay(this).setCurrent(form);
  }

  void say(String line) {
    System.out.println(line);
    form.append(line + "\n");
  }

  public void commandAction(final Command command, Displayable screen) {
    new Thread() {
      public void run() {
        try {
          agent = LocalDevice.getLocalDevice().getDiscoveryAgent();
          play(command.getPriority());
        } catch (Exception e) {
          say(e.toString());
        }
      }
    }.start();
  }

  void play(int part) throws Exception {
    switch (part) {
      case 0: host(); break;
      case 1: join(); break;
      case 2: pour(); break;
      case 3: drink(); break;
      case 4: catchPackets(); break;
      case 5: throwPackets(); break;
      case 6: LocalDevice.getLocalDevice().setDiscoverable(DiscoveryAgent.NOT_DISCOVERABLE); break;
      case 7: cancel(); break;
      default: new Rules(this).check();
    }
  }

  StreamConnection accept() throws IOException {
    StreamConnectionNotifier notifier = (StreamConnectionNotifier) Connector.open("btspp://localhost:" + GAME + ";name=Game;encrypt=true");
    ServiceRecord record = LocalDevice.getLocalDevice().getRecord(notifier);
    record.setAttributeValue(0x4321, new DataElement(DataElement.U_INT_2, 400));
    record.setDeviceServiceClasses(0x100000);
    return notifier.acceptAndOpen();
  }

  /** Doubles each number. Its output is closed before the last is read. */
  void host() throws Exception {
    StreamConnection connection = accept();
    RemoteDevice guest = RemoteDevice.getRemoteDevice(connection);
    say("guest " + guest.getFriendlyName(true) + " " + guest.getBluetoothAddress() + " " + guest.isEncrypted());
    DataInputStream in = connection.openDataInputStream();
    DataOutputStream out = connection.openDataOutputStream();
    connection.close();
    for (int number; (number = in.readInt()) != 0; ) out.writeInt(2 * number);
    out.close();
    say(in.readUTF());
    say("end " + in.read());
  }

  void join() throws Exception {
    synchronized (this) {
      agent.startInquiry(DiscoveryAgent.GIAC, this);
      while (!isOver) wait();
    }
    if (service == null) return;
    say("name " + service.getAttributeValue(0x100).getValue() + ", more " + service.getAttributeValue(0x4321));
    say("more " + service.populateRecord(new int[] { 0x4321 }) + " " + service.getAttributeValue(0x4321).getLong());
    String url = service.getConnectionURL(ServiceRecord.NOAUTHENTICATE_NOENCRYPT, false);
    say(url);
    StreamConnection connection = (StreamConnection) Connector.open(url);
    DataInputStream in = connection.openDataInputStream();
    DataOutputStream out = connection.openDataOutputStream();
    int number = 1;
    for (int turn = 0; turn < 10; turn++) {
      out.writeInt(number + 1);
      number = in.readInt();
      Thread.sleep(100);
    }
    say("total " + number);
    out.writeInt(0);
    out.writeUTF("good game");
    in.close();
    out.close();
    connection.close();
  }

  /** Far more than the link holds at once. */
  void pour() throws Exception {
    OutputStream out = accept().openOutputStream();
    byte[] block = new byte[1000];
    for (int i = 0; i < 300; i++) {
      block[i] = (byte) i;
      out.write(block);
    }
    say("poured");
    notifyDestroyed();
  }

  void drink() throws Exception {
    InputStream in = Connector.openInputStream(agent.selectService(new UUID(GAME, false), 0, false));
    byte[] sip = new byte[777];
    int sum = 0;
    for (int total = 0; total < 300000; Thread.sleep(2)) {
      int count = in.read(sip);
      for (int i = 0; i < count; i++) sum += sip[i] & 255;
      total += count;
    }
    say("drank " + sum);
    in.read();
  }

  void catchPackets() throws Exception {
    L2CAPConnectionNotifier notifier = (L2CAPConnectionNotifier) Connector.open("btl2cap://localhost:" + GAME + ";ReceiveMTU=100");
    L2CAPConnection connection = notifier.acceptAndOpen();
    Thread.sleep(200);
    say("ready " + connection.ready());
    for (int i = 0; ; i++) say("got " + connection.receive(new byte[i == 3 ? 2 : 500]));
  }

  void throwPackets() throws Exception {
    String url = agent.selectService(new UUID(GAME, false), 0, false);
    String[] wrong = { url + ";TransmitMTU=101", "btl2cap://02CA4DBA0001:1003", "btspp://0123456789AB:1" };
    for (int i = 0; i < wrong.length; i++) {
      try {
        Connector.open(wrong[i]);
      } catch (BluetoothConnectionException e) {
        say("refused " + e.getStatus());
      }
    }
    L2CAPConnection connection = (L2CAPConnection) Connector.open(url);
    say("mtu " + connection.getTransmitMTU() + " " + connection.getReceiveMTU());
    int[] sizes = { 5, 0, 150, 9, 3 };
    for (int i = 0; i < sizes.length; i++) connection.send(new byte[sizes[i]]);
    connection.close();
  }

  void cancel() throws Exception {
    agent.startInquiry(DiscoveryAgent.GIAC, this);
    say("cancelled " + agent.cancelInquiry(this) + " " + agent.cancelInquiry(this));
    final StreamConnectionNotifier notifier = (StreamConnectionNotifier) Connector.open("btspp://localhost:" + GAME);
    new Thread() {
      public void run() {
        try {
          Thread.sleep(50);
          notifier.close();
        } catch (Exception e) {
          say(e.toString());
        }
      }
    }.start();
    for (int i = 0; i < 2; i++) {
      try {
        notifier.acceptAndOpen();
      } catch (IOException e) {
        say(e.getClass().getName());
      }
    }
  }

  public void deviceDiscovered(RemoteDevice device, DeviceClass sort) {
    found = device;
    foundSort = sort;
    say("found " + device.getBluetoothAddress() + " " + Integer.toHexString(sort.getServiceClasses() | sort.getMajorDeviceClass()));
  }

  public void inquiryCompleted(int outcome) {
    say("inquiry " + outcome);
    try {
      if (found == null) serviceSearchCompleted(0, 0);
      else agent.searchServices(new int[] { 0x100 }, new UUID[] { new UUID(0x1101), new UUID(GAME, false) }, found, this);
    } catch (IOException e) {
      say(e.toString());
    }
  }

  public void servicesDiscovered(int transaction, ServiceRecord[] records) {
    service = records[0];
  }

  public synchronized void serviceSearchCompleted(int transaction, int outcome) {
    if (transaction > 0) say("search " + outcome);
    isOver = true;
    notifyAll();
  }

  public void pauseApp() {}

  public void destroyApp(boolean unconditional) {}
}
