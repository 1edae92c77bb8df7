import { del, get, set } from "idb-keyval";
import { openSoundFonts } from "./databases.ts";
import { causeOf, withTimeout } from "./failures.ts";

export const SOUND_FONT_KEY = "sound-font";
const VERSION = 1;

export interface SoundFont {
  name: string;
  /** Written as bytes, since a private window of Safari refuses a Blob. Earlier releases wrote one. */
  file: Uint8Array<ArrayBuffer> | Blob;
}

export const bytesOf = async ({ file }: SoundFont): Promise<ArrayBuffer> =>
  file instanceof Blob ? file.arrayBuffer() : file.buffer.slice(file.byteOffset, file.byteOffset + file.length);

/** The one SoundFont that a user has loaded, in IndexedDB. */
export class SoundFontStore {
  readonly #database = openSoundFonts();

  async load(): Promise<SoundFont | undefined> {
    const stored = await withTimeout(get<SoundFont & { version: number }>(SOUND_FONT_KEY, this.#database)).catch(
      failed("read"),
    );
    if (stored && stored.version !== VERSION) throw new Error("The stored SoundFont is from a newer Candybar.");
    return stored;
  }

  save(name: string, file: Uint8Array): Promise<void> {
    return set(SOUND_FONT_KEY, { version: VERSION, name, file }, this.#database).catch(failed("saved"));
  }

  remove(): Promise<void> {
    return withTimeout(del(SOUND_FONT_KEY, this.#database)).catch(failed("removed"));
  }
}

const failed = (outcome: string) => (error: unknown) => {
  throw new Error(`The SoundFont could not be ${outcome}: ${causeOf(error)}.`);
};
