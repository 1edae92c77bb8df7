/**
 * Where a host keeps record stores between runs: one text for each suite. Reading and writing are synchronous, and
 * throw an `Error` that names the cause when they fail.
 */
export interface RecordStorage {
  read(suiteKey: string): string | undefined;
  /** Replaces the suite's text as a whole, or not at all. */
  write(suiteKey: string, text: string): void;
  /** Where a person can find the suite's text, for messages. */
  locate?(suiteKey: string): string;
}

/** Storage that lasts as long as the object does. */
export class MemoryStorage implements RecordStorage {
  constructor(readonly texts = new Map<string, string>()) {}

  read(suiteKey: string): string | undefined {
    return this.texts.get(suiteKey);
  }

  write(suiteKey: string, text: string): void {
    this.texts.set(suiteKey, text);
  }
}
