import { createStore, entries, update } from "idb-keyval";
import type { RecordStorage } from "../../midp/rms/RecordStorage.ts";
import { causeOf, withTimeout } from "./failures.ts";

/** Record stores in IndexedDB. The phone works on a copy in memory, and changes follow in the background. */
export class BrowserStorage implements RecordStorage {
  private readonly database = createStore("candybar", "record-stores");
  private readonly texts = new Map<string, string>();
  /** What the database held when it was last read or written from here. */
  private readonly stored = new Map<string, string>();
  private readonly queued = new Map<string, string>();
  private readonly failures = new Map<string, string>();
  private writing: Promise<void> = Promise.resolve();

  private constructor(private readonly onFailure: (message: string) => void) {}

  /** Never rejects: a failure goes to `onFailure`, in words for the player, and play goes on from memory. */
  static async open(onFailure: (message: string) => void): Promise<BrowserStorage> {
    const storage = new BrowserStorage(onFailure);
    try {
      for (const [suiteKey, text] of await withTimeout(entries<string, string>(storage.database))) {
        storage.texts.set(suiteKey, text);
        storage.stored.set(suiteKey, text);
      }
    } catch (error) {
      onFailure(`Saved games could not be loaded: ${causeOf(error)}. You can play, but progress may not be kept.`);
    }
    return storage;
  }

  read(suiteKey: string): string | undefined {
    return this.texts.get(suiteKey);
  }

  write(suiteKey: string, text: string): void {
    this.texts.set(suiteKey, text);
    // A newer text takes the place of one still waiting, so the queue cannot outgrow a slow disk.
    if (!this.queued.has(suiteKey)) this.writing = this.writing.then(() => this.persist(suiteKey));
    this.queued.set(suiteKey, text);
  }

  /** Resolves once every write so far is stored, or reported as failed. */
  settled(): Promise<void> {
    return this.writing;
  }

  private async persist(suiteKey: string): Promise<void> {
    const text = this.queued.get(suiteKey) as string;
    this.queued.delete(suiteKey);
    try {
      await update<string>(suiteKey, (found) => this.replace(suiteKey, found, text), this.database);
      this.stored.set(suiteKey, text);
      this.failures.delete(suiteKey);
    } catch (error) {
      const cause = causeOf(error);
      if (this.failures.get(suiteKey) === cause) return;
      this.failures.set(suiteKey, cause);
      this.onFailure(`Your progress could not be saved: ${cause}. You can play on, but it may not be kept.`);
    }
  }

  /** A save never seen from here, because loading failed or another tab wrote it, is not ours to overwrite. */
  private replace(suiteKey: string, found: string | undefined, text: string): string {
    if (found === undefined || found === text || found === this.stored.get(suiteKey)) return text;
    throw new Error("the browser holds another save of this game, perhaps from another tab (reload to use it)");
  }
}
