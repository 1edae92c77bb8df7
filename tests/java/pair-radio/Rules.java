import java.util.Enumeration;
import javax.bluetooth.*;
import javax.microedition.io.*;

/** What the specification says of values and arguments, which needs no second phone. */
class Rules {
  final Main main;
  Object kept;

  Rules(Main main) { this.main = main; }

  void check() throws Exception {
    for (int i = 0; ; i++) {
      try {
        kept = attempt(i);
        if (kept == null) break;
        main.say(i + " " + kept);
      } catch (BluetoothConnectionException e) {
        kept = e;
        main.say(i + " status " + e.getStatus());
      } catch (Exception e) {
        main.say(i + " " + e.getClass().getName());
      }
      Thread.sleep(10);
    }
  }

  Object attempt(int i) throws Exception {
    LocalDevice local = LocalDevice.getLocalDevice();
    switch (i) {
      case 0: return new UUID(0x1101);
      case 1: return "" + new UUID("00001101", true).equals(new UUID("110100001000800000805f9b34fb", false));
      case 2: return new UUID(1L << 32);
      case 3: return new UUID("12G", true);
      case 4: return new UUID("123456789", true);
      case 5: return new DataElement(DataElement.U_INT_1, 256);
      case 6: return "" + new DataElement(DataElement.INT_8, Long.MIN_VALUE).getLong();
      case 7: return new DataElement(DataElement.U_INT_8, new byte[7]);
      case 8: return new DataElement(true).getValue();
      case 9: return new DataElement(DataElement.STRING);
      case 10: return Connector.open("btspp://localhost:1;authenticate=false;encrypt=true");
      case 11: return Connector.open("btspp://0123456789AB:31");
      case 12: return Connector.open("btl2cap://localhost:1;ReceiveMTU=47");
      case 13: return "" + local.getDiscoveryAgent().retrieveDevices(DiscoveryAgent.CACHED);
      case 14: return LocalDevice.getProperty("bluetooth.api.version") + " " + System.getProperty("bluetooth.api.version");
    }
    StreamConnectionNotifier notifier = (StreamConnectionNotifier) Connector.open("BTSPP://localhost:1; Name=x;");
    ServiceRecord record = local.getRecord(notifier);
    switch (i) {
      case 15: return ((DataElement) ((Enumeration) record.getAttributeValue(1).getValue()).nextElement()).getValue();
      case 16: return record.getConnectionURL(ServiceRecord.AUTHENTICATE_ENCRYPT, true);
      case 17: return "" + record.setAttributeValue(0, null);
      case 18: record.setAttributeValue(4, null); return notifier.acceptAndOpen();
      case 19:
        DataElement loop = new DataElement(DataElement.DATSEQ);
        loop.addElement(loop);
        record.setAttributeValue(0x200, loop);
        return notifier.acceptAndOpen();
    }
    return null;
  }
}
