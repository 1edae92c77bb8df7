import { del, entries, promisifyRequest, set } from "idb-keyval";
import type { RecordStorage } from "../../midp/rms/RecordStorage.ts";
import { openSaves } from "./databases.ts";
import { causeOf, withTimeout } from "./failures.ts";

/** Stored just before a write and deleted by it, so that it is found only if the write was cut off. */
type Mark = ["writing", suiteKey: string];

/**
 * Record stores in IndexedDB. The phone works on a copy in memory, and changes follow in the background.
 * Nothing rejects: a failure goes to `onFailure`, in words for the player, and play goes on from memory.
 */
export class BrowserStorage implements RecordStorage {
  readonly #database = openSaves();
  /** What the database held when it was last read or written from here. */
  #stored = new Map<string, string>();
  /** Newer than that: on its way to the database, or refused by it. */
  readonly #unstored = new Map<string, string>();
  readonly #queued = new Set<string>();
  readonly #failures = new Map<string, string>();
  #writing: Promise<void> = Promise.resolve();

  constructor(
    private readonly onFailure: (message: string) => void,
    private readonly onStored?: () => void,
  ) {}

  /** Finishes writing, and takes in what other tabs have saved. No game may be running, or it could overwrite that. */
  async load(): Promise<void> {
    try {
      const found = new Map<string, string>();
      const reading = this.#writing.then(() => entries<string | Mark, string>(this.#database));
      for (const [key, text] of await withTimeout(reading)) {
        if (typeof key === "string") found.set(key, text);
        else this.#reportCutOff(key);
      }
      for (const key of this.#unstored.keys()) if (found.get(key) !== this.#stored.get(key)) this.#unstored.delete(key);
      this.#stored = found;
      this.#failures.clear();
    } catch (error) {
      this.onFailure(`Saved games could not be loaded: ${causeOf(error)}. You can play, but progress may not be kept.`);
    }
  }

  read(suiteKey: string): string | undefined {
    return this.#unstored.get(suiteKey) ?? this.#stored.get(suiteKey);
  }

  write(suiteKey: string, text: string): void {
    this.#unstored.set(suiteKey, text);
    // A newer text takes the place of one still waiting, so the queue cannot outgrow a slow disk.
    if (!this.#queued.has(suiteKey)) this.#writing = this.#writing.then(() => this.#persist(suiteKey));
    this.#queued.add(suiteKey);
  }

  async #persist(suiteKey: string): Promise<void> {
    this.#queued.delete(suiteKey);
    const text = this.read(suiteKey) as string;
    const mark: Mark = ["writing", suiteKey];
    try {
      set(mark, "", this.#database).catch(() => {});
      await this.#database("readwrite", async (store) => {
        const found = await promisifyRequest(store.get(suiteKey));
        // A save never seen from here, because loading failed or another tab wrote it, is not ours to overwrite.
        if (![undefined, text, this.#stored.get(suiteKey)].includes(found))
          throw new Error(
            "the browser holds another save of this game, perhaps from another tab (start the game again to use it)",
          );
        store.put(text, suiteKey);
        store.delete(mark);
        await promisifyRequest(store.transaction);
      });
      this.#stored.set(suiteKey, text);
      if (!this.#queued.has(suiteKey)) this.#unstored.delete(suiteKey);
      this.#failures.delete(suiteKey);
      this.onStored?.();
    } catch (error) {
      this.#erase(mark);
      const cause = causeOf(error);
      if (this.#failures.get(suiteKey) === cause) return;
      this.#failures.set(suiteKey, cause);
      this.onFailure(`Your progress could not be saved: ${cause}. You can play on, but it may not be kept.`);
    }
  }

  #reportCutOff(mark: Mark): void {
    this.#erase(mark);
    const [, name] = JSON.parse(mark[1]);
    this.onFailure(`${name} was closed in the middle of saving. What it had saved before that is safe.`);
  }

  #erase(mark: Mark): void {
    del(mark, this.#database).catch(() => {});
  }
}
