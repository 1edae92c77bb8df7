import type { RecordStorage } from "./RecordStorage.ts";
import type { Change, SuiteStores } from "./SuiteStores.ts";
import { formatChange, formatStores } from "./suiteText.ts";

/** A small suite is not written whole again until this many characters have been appended. */
const LEAST_JOURNAL = 64 * 1024;

/**
 * Hands one run's changes to the host's storage, each at the cost of its own size: as a line of the journal, until the
 * journal is as long as the text before it.
 */
export class Ledger {
  /** For each text that this run has written, the characters that may still be appended. */
  private readonly room = new Map<string, number>();

  constructor(readonly host: RecordStorage) {}

  /** For when the host's texts may no longer be the ones that this run wrote. */
  startOver(): void {
    this.room.clear();
  }

  /** Throws the storage's error if it refuses. */
  enter(suite: SuiteStores, change: Change): void {
    const line = formatChange(change);
    const room = (this.room.get(suite.key) ?? 0) - line.length;
    // A refusal may leave half a line, which only a whole write clears.
    this.room.delete(suite.key);
    if (room >= 0 && this.host.append) {
      this.host.append(suite.key, line);
      this.room.set(suite.key, room);
    } else {
      const text = formatStores(suite.copyWith(change).stores.values());
      this.host.write(suite.key, text);
      this.room.set(suite.key, Math.max(text.length, LEAST_JOURNAL));
    }
  }
}
