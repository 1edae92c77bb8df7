import { RecordStore, RecordStoreException } from "candybar/midp";

const STORE_NAME = "settings";
const RECORD_ID = 1;
/** The record: this version, the sound switch, then the best score in four bytes, highest first. */
const VERSION = 1;
const RECORD_SIZE = 6;

/** What a game keeps between runs. If storage fails, the values last until the game ends. */
export class Settings {
  private best = 0;
  private sound = true;
  private unsaved = false;
  /** A record in a format that this version cannot read is left as it is. */
  private writable = true;

  constructor() {
    this.withStore((store) => {
      if (store.getNumRecords() > 0) this.decode(store.getRecord(RECORD_ID));
    });
  }

  get bestScore(): number {
    return this.best;
  }

  get soundOn(): boolean {
    return this.sound;
  }

  /** A new best is stored at once, since a game can end without warning. */
  offerScore(score: number): void {
    if (score <= this.best) return;
    this.best = score;
    this.unsaved = true;
    this.save();
  }

  toggleSound(): void {
    this.sound = !this.sound;
    this.unsaved = true;
    this.save();
  }

  /** Stores what has changed. Calling it later tries a refused write again. */
  save(): void {
    if (!this.unsaved || !this.writable) return;
    const { best } = this;
    const record = Int8Array.of(VERSION, this.sound ? 1 : 0, best >> 24, best >> 16, best >> 8, best);
    this.withStore((store) => {
      if (store.getNumRecords() === 0) store.addRecord(record, 0, RECORD_SIZE);
      else store.setRecord(RECORD_ID, record, 0, RECORD_SIZE);
      this.unsaved = false;
    });
  }

  private decode(record: Int8Array | null): void {
    if (record === null) return;
    this.writable = record[0] <= VERSION;
    if (record[0] !== VERSION || record.length !== RECORD_SIZE) return;
    this.sound = record[1] !== 0;
    this.best = record.slice(2).reduce((score, byte) => (score << 8) | (byte & 0xff), 0);
  }

  private withStore(use: (store: RecordStore) => void): void {
    try {
      const store = RecordStore.openRecordStore(STORE_NAME, true);
      try {
        use(store);
      } finally {
        store.closeRecordStore();
      }
    } catch (error) {
      if (!(error instanceof RecordStoreException)) throw error;
    }
  }
}
