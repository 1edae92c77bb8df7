// `candybar/midp`: everything that a MIDlet may import.

export {
  ArithmeticException,
  ArrayIndexOutOfBoundsException,
  Exception,
  IllegalArgumentException,
  IllegalStateException,
  IllegalThreadStateException,
  IndexOutOfBoundsException,
  InterruptedException,
  JavaError,
  NoClassDefFoundError,
  NullPointerException,
  OutOfMemoryError,
  RuntimeException,
  SecurityException,
  StringIndexOutOfBoundsException,
  VirtualMachineError,
} from "../../jvm/lang/exceptions.ts";
export { Throwable } from "../../jvm/lang/Throwable.ts";
export type { Outcome, Task } from "../../kernel/Activity.ts";
export { Int } from "../cldc/Int.ts";
export { ByteArrayInputStream } from "../cldc/io/ByteArrayInputStream.ts";
export { ByteArrayOutputStream } from "../cldc/io/ByteArrayOutputStream.ts";
export { DataInputStream } from "../cldc/io/DataInputStream.ts";
export { DataOutputStream } from "../cldc/io/DataOutputStream.ts";
export { EOFException, InterruptedIOException, IOException, UTFDataFormatException } from "../cldc/io/exceptions.ts";
export { InputStream } from "../cldc/io/InputStream.ts";
export { OutputStream } from "../cldc/io/OutputStream.ts";
export { Monitor } from "../cldc/lang/Monitor.ts";
export type { Runnable } from "../cldc/lang/Runnable.ts";
export { System } from "../cldc/lang/System.ts";
export { Thread } from "../cldc/lang/Thread.ts";
export { Calendar } from "../cldc/util/Calendar.ts";
export { Date } from "../cldc/util/Date.ts";
export { Random } from "../cldc/util/Random.ts";
export { Timer } from "../cldc/util/Timer.ts";
export { TimerTask } from "../cldc/util/TimerTask.ts";
export { TimeZone } from "../cldc/util/TimeZone.ts";
export { Class } from "./Class.ts";
export { GameCanvas } from "./game/GameCanvas.ts";
export { Layer } from "./game/Layer.ts";
export { LayerManager } from "./game/LayerManager.ts";
export { Sprite } from "./game/Sprite.ts";
export { TiledLayer } from "./game/TiledLayer.ts";
export { Connector } from "./io/Connector.ts";
export {
  type Certificate,
  type CommConnection,
  type Connection,
  type ContentConnection,
  type Datagram,
  type DatagramConnection,
  HttpConnection,
  type HttpsConnection,
  type InputConnection,
  type OutputConnection,
  type SecureConnection,
  type SecurityInfo,
  type ServerSocketConnection,
  SocketConnection,
  type StreamConnection,
  type StreamConnectionNotifier,
  type UDPDatagramConnection,
} from "./io/connections.ts";
export { ConnectionNotFoundException } from "./io/exceptions.ts";
export { PushRegistry } from "./io/PushRegistry.ts";
export { Alert } from "./lcdui/Alert.ts";
export { AlertType } from "./lcdui/AlertType.ts";
export { Canvas } from "./lcdui/Canvas.ts";
export { Choice } from "./lcdui/Choice.ts";
export { ChoiceGroup } from "./lcdui/ChoiceGroup.ts";
export { Command } from "./lcdui/Command.ts";
export { CustomItem } from "./lcdui/CustomItem.ts";
export { DateField } from "./lcdui/DateField.ts";
export { Display } from "./lcdui/Display.ts";
export { type CommandListener, Displayable } from "./lcdui/Displayable.ts";
export { Font } from "./lcdui/Font.ts";
export { Form } from "./lcdui/Form.ts";
export { Gauge } from "./lcdui/Gauge.ts";
export { Graphics } from "./lcdui/Graphics.ts";
export { Image } from "./lcdui/Image.ts";
export { ImageItem } from "./lcdui/ImageItem.ts";
export { Item, type ItemCommandListener, type ItemStateListener } from "./lcdui/Item.ts";
export { List } from "./lcdui/List.ts";
export { Screen } from "./lcdui/Screen.ts";
export { Spacer } from "./lcdui/Spacer.ts";
export { StringItem } from "./lcdui/StringItem.ts";
export { TextBox } from "./lcdui/TextBox.ts";
export { TextField } from "./lcdui/TextField.ts";
export { Ticker } from "./lcdui/Ticker.ts";
export { Control, type Controllable } from "./media/Control.ts";
export { Manager } from "./media/Manager.ts";
export { MediaException } from "./media/MediaException.ts";
export { Player } from "./media/Player.ts";
export { PlayerListener } from "./media/PlayerListener.ts";
export { ToneControl } from "./media/ToneControl.ts";
export { VolumeControl } from "./media/VolumeControl.ts";
export { MIDlet } from "./midlet/MIDlet.ts";
export { MIDletStateChangeException } from "./midlet/MIDletStateChangeException.ts";
export { Runtime } from "./Runtime.ts";
export {
  InvalidRecordIDException,
  RecordStoreException,
  RecordStoreFullException,
  RecordStoreNotFoundException,
  RecordStoreNotOpenException,
} from "./rms/exceptions.ts";
export { RecordComparator } from "./rms/RecordComparator.ts";
export type { RecordEnumeration } from "./rms/RecordEnumeration.ts";
export type { RecordFilter } from "./rms/RecordFilter.ts";
export type { RecordListener } from "./rms/RecordListener.ts";
export { RecordStore } from "./rms/RecordStore.ts";
