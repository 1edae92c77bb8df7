import {
  ByteArrayInputStream,
  ByteArrayOutputStream,
  Command,
  DataInputStream,
  DataOutputStream,
  Form,
  RecordStore,
  RecordStoreException,
  StringItem,
} from "candybar/midp";
import { Page } from "../Page.ts";

const WORDS = ["one", "два", "τρία"];
const ADD = new Command("Add", Command.OK, 1);

function encode(count: number, word: string): Int8Array {
  const bytes = new ByteArrayOutputStream();
  const output = new DataOutputStream(bytes);
  output.writeInt(count);
  output.writeUTF(word);
  return bytes.toByteArray();
}

function decode(record: Int8Array): { count: number; word: string } {
  const input = new DataInputStream(new ByteArrayInputStream(record));
  return { count: input.readInt(), word: input.readUTF() };
}

/** A number and a string in one record, which is still there at the next launch. */
export class RecordsPage extends Page {
  private readonly saved = new StringItem("Saved", "nothing yet");
  readonly screen = new Form("Records", [this.saved]);
  private count = 0;

  start(): void {
    this.screen.addCommand(ADD);
    this.withStore((store) => this.load(store));
  }

  commandAction(): void {
    const record = encode(this.count + 1, WORDS[this.count % WORDS.length]);
    this.withStore((store) => {
      if (store.getNumRecords() === 0) store.addRecord(record, 0, record.length);
      else store.setRecord(1, record, 0, record.length);
      this.load(store);
    });
  }

  private load(store: RecordStore): void {
    const record = store.getNumRecords() > 0 ? store.getRecord(1) : null;
    if (record === null) return;
    const { count, word } = decode(record);
    this.count = count;
    this.saved.setText(`${count}, "${word}", in ${record.length} bytes`);
  }

  private withStore(use: (store: RecordStore) => void): void {
    let store: RecordStore | null = null;
    try {
      store = RecordStore.openRecordStore("counter-v1", true);
      use(store);
    } catch (error) {
      if (!(error instanceof RecordStoreException)) throw error;
      this.saved.setText(error.toString());
    } finally {
      store?.closeRecordStore();
    }
  }
}
