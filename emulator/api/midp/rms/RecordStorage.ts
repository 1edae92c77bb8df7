import { settle } from "./suiteText.ts";

/**
 * Where a host keeps record stores between runs: one text for each suite. A MIDlet's change reaches it before the call
 * returns, so whatever it accepts must outlast the run. To refuse, it throws an `Error` that names the cause, and the
 * MIDlet gets a `RecordStoreException`.
 */
export interface RecordStorage {
  /** What was last written, followed by whatever was appended since. */
  read(suiteKey: string): string | undefined;
  /** Replaces the suite's text as a whole, or not at all. */
  write(suiteKey: string, text: string): void;
  /** Adds a line to a text that this run has written. Without this method, every change writes the whole text. */
  append?(suiteKey: string, line: string): void;
  /** Where a person can find the suite's text, for messages. */
  locate?(suiteKey: string): string;
}

/** Storage that lasts as long as the object does. */
export class MemoryStorage implements RecordStorage {
  constructor(readonly texts = new Map<string, string>()) {}

  read(suiteKey: string): string | undefined {
    const text = this.texts.get(suiteKey);
    return text && settle(text);
  }

  write(suiteKey: string, text: string): void {
    this.texts.set(suiteKey, text);
  }

  append(suiteKey: string, line: string): void {
    this.texts.set(suiteKey, (this.texts.get(suiteKey) ?? "") + line);
  }
}
