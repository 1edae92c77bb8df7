import { haveSameBytes } from "../../kernel/bytes.ts";
import type { Clip } from "../../kernel/Clip.ts";

const MOST_BYTES = 48 * 2 ** 20;
const MOST_CLIPS = 128;

type Entry = { bytes: Uint8Array; size: number; sound: Promise<AudioBuffer> };

/** The clips decoded most recently. They are known by their bytes, since each comes from the phone as a new copy. */
export class ClipCache {
  #newestFirst: Entry[] = [];

  /** A failure is remembered too, so that a damaged effect is not decoded at every shot. */
  get(clip: Clip, decode: () => Promise<AudioBuffer>): Promise<AudioBuffer> {
    const entry =
      this.#newestFirst.find(({ bytes }) => haveSameBytes(bytes, clip.bytes)) ?? this.#entryFor(clip, decode());
    this.#newestFirst = [entry, ...this.#newestFirst.filter((other) => other !== entry)];
    return entry.sound;
  }

  clear(): void {
    this.#newestFirst = [];
  }

  #entryFor({ bytes }: Clip, sound: Promise<AudioBuffer>): Entry {
    const entry = { bytes, size: bytes.length, sound };
    const weigh = ({ length, numberOfChannels }: AudioBuffer) => {
      entry.size += length * numberOfChannels * Float32Array.BYTES_PER_ELEMENT;
    };
    const trim = () => this.#trim();
    void sound.then(weigh).then(trim, trim);
    return entry;
  }

  /** The newest stays whatever its size: it may be a tune that loops. */
  #trim(): void {
    let total = 0;
    this.#newestFirst = this.#newestFirst.filter(({ size }, index) => {
      total += size;
      return index === 0 || (index < MOST_CLIPS && total <= MOST_BYTES);
    });
  }
}
