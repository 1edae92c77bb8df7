import { createStore, del, get, set } from "idb-keyval";
import { causeOf, withTimeout } from "./failures.ts";

const KEY = "sound-font";
const VERSION = 1;

export interface SoundFont {
  name: string;
  file: Blob;
}

/** The one SoundFont that a user has loaded, in IndexedDB. */
export class SoundFontStore {
  readonly #database = createStore("candybar-sound", "banks");

  async load(): Promise<SoundFont | undefined> {
    const stored = await withTimeout(get<SoundFont & { version: number }>(KEY, this.#database)).catch(failed("read"));
    if (stored && stored.version !== VERSION) throw new Error("The stored SoundFont is from a newer Candybar.");
    return stored;
  }

  save({ name, file }: SoundFont): Promise<void> {
    return set(KEY, { version: VERSION, name, file }, this.#database).catch(failed("saved"));
  }

  remove(): Promise<void> {
    return withTimeout(del(KEY, this.#database)).catch(failed("removed"));
  }
}

const failed = (outcome: string) => (error: unknown) => {
  throw new Error(`The SoundFont could not be ${outcome}: ${causeOf(error)}.`);
};
