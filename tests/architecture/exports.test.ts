// What is listed here stays for ever: add a name with care, and never remove one.
import { readFileSync } from "node:fs";
import * as candybar from "candybar";
import * as midp from "candybar/midp";
import { expect, test } from "vitest";

const CANDYBAR = "Handset HandsetOptions Input Key LoadOptions MemoryStorage RecordStorage TraceEvent loadSuite";

const HANDSET = `
  advance call canvas end errors evaluate frames hangUp inCall keyDown keyUp launch lcd midlet play press profile
  screenHash screenshot send state stdout time trace type`;

const MIDP = `
  Alert AlertType ArithmeticException ArrayIndexOutOfBoundsException ByteArrayInputStream ByteArrayOutputStream
  Calendar Canvas Certificate Choice ChoiceGroup Class CommConnection Command CommandListener Connection
  ConnectionNotFoundException Connector ContentConnection Control Controllable CustomItem DataInputStream
  DataOutputStream Datagram DatagramConnection Date DateField Display Displayable EOFException Exception Font Form
  GameCanvas Gauge Graphics HttpConnection HttpsConnection IOException IllegalArgumentException
  IllegalStateException IllegalThreadStateException Image ImageItem IndexOutOfBoundsException InputConnection
  InputStream Int InterruptedException InterruptedIOException InvalidRecordIDException Item ItemCommandListener
  ItemStateListener JavaError Layer LayerManager List MIDlet MIDletStateChangeException Manager MediaException
  Monitor NoClassDefFoundError NullPointerException OutOfMemoryError Outcome OutputConnection OutputStream Player
  PlayerListener PushRegistry Random RecordComparator RecordEnumeration RecordFilter RecordListener RecordStore
  RecordStoreException RecordStoreFullException RecordStoreNotFoundException RecordStoreNotOpenException Runnable
  Runtime RuntimeException Screen SecureConnection SecurityException SecurityInfo ServerSocketConnection
  SocketConnection Spacer Sprite StreamConnection StreamConnectionNotifier StringIndexOutOfBoundsException
  StringItem System Task TextBox TextField Thread Throwable Ticker TiledLayer TimeZone Timer TimerTask ToneControl
  UDPDatagramConnection UTFDataFormatException VirtualMachineError VolumeControl`;

const words = (text) => text.match(/\w+/g).sort();
const read = (path) => readFileSync(path, "utf8");

test.each([
  ["emulator/cli/index.ts", candybar, CANDYBAR],
  ["emulator/midp/index.ts", midp, MIDP],
])("%s exports the values and types that it promised", (path, module, promised) => {
  const lists = read(path).match(/(?<=^export (type )?)(\{[^}]*\}|\*)/gm);
  expect(lists).not.toContain("*");
  expect(words(lists.join()).filter((word) => word !== "type")).toEqual(words(promised));
  expect(words(promised)).toEqual(expect.arrayContaining(Object.keys(module)));
});

test("a Handset has the members that it promised", () => {
  const [declaration] = /^export interface Handset \{.*?^\}/ms.exec(read("emulator/cli/Handset.ts"));
  const members = new Set(declaration.match(/(?<=^ {2}(readonly )?)\w+(?=[(<:])/gm));
  expect([...members].sort()).toEqual(words(HANDSET));
});

test("the manual names every export of candybar, and every member of a Handset", () => {
  const manual = read("docs/cli.md").split("## In a test")[1];
  expect(words(CANDYBAR + HANDSET).filter((name) => !new RegExp(`\`(new )?${name}\\b`).test(manual))).toEqual([]);
});
