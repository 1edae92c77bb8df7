import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { ArrayIndexOutOfBoundsException, IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { IOException } from "../../cldc/io/exceptions.ts";
import type { ByteArray } from "../../cldc/io/InputStream.ts";
import { Phone } from "../../midp/Phone.ts";
import { findResource } from "../../midp/resources.ts";
import { checkRange } from "../common/effects.ts";
import { FOR_EVER, readClip, Voice } from "../common/Voice.ts";

export class AudioClip {
  static readonly TYPE_MMF = 1;
  static readonly TYPE_MP3 = 2;
  static readonly TYPE_MIDI = 3;

  /** A clip that cannot be decoded has no voice. */
  readonly [internal]: { voice: Voice | undefined; isPaused: boolean };

  constructor(type: number, filename: string);
  constructor(type: number, audioData: ByteArray, audioOffset: number, audioLength: number);
  constructor(type: number, source: string | ByteArray, offset = 0, length = 0) {
    checkRange(type, AudioClip.TYPE_MMF, AudioClip.TYPE_MIDI, "the type");
    notNull(source, "the clip's source");
    const bytes = typeof source === "string" ? resource(source) : range(source, offset, length);
    this[internal] = { voice: voiceFor(bytes), isPaused: false };
  }

  static isSupported(): boolean {
    return true;
  }

  /** Plays `loop` times, or for ever if that is 0. */
  play(loop: number, volume: number): void {
    checkRange(loop, 0, 255, "the loop count");
    checkRange(volume, 0, 5, "the volume");
    const { voice } = this[internal];
    this[internal].isPaused = false;
    Voice.stopKind(KIND);
    if (!voice) return;
    voice.level = volume * 20;
    voice.playFromStart(loop || FOR_EVER);
  }

  stop(): void {
    this[internal].voice?.stop();
    this[internal].isPaused = false;
  }

  pause(): void {
    const state = this[internal];
    if (state.voice?.isPlaying) state.isPaused = true;
    state.voice?.stop();
  }

  resume(): void {
    const state = this[internal];
    if (state.isPaused) state.voice?.start();
    state.isPaused = false;
  }
}

const KIND = "Samsung clip";

function resource(name: string): ByteArray {
  const bytes = findResource(Phone.current(), name);
  if (!bytes) throw new IOException(`there is no resource "${name}"`);
  return bytes;
}

function range(data: ByteArray, offset: number, length: number): ByteArray {
  if (offset >= 0 && length >= 0 && offset + length <= data.length) return data.slice(offset, offset + length);
  throw new ArrayIndexOutOfBoundsException(`${length} bytes from ${offset} are not within an array of ${data.length}`);
}

/** The API has no exception for a bad sound, so games are not ready for one. */
function voiceFor(bytes: ByteArray): Voice | undefined {
  try {
    return new Voice(KIND, readClip(bytes));
  } catch (error) {
    if (!(error instanceof IllegalArgumentException)) throw error;
    const phone = Phone.current();
    const message = `An AudioClip will be silent: ${error.message}`;
    if (phone.isFirst(message)) phone.trace.record({ type: "warning", message });
    return undefined;
  }
}

declare({
  host: AudioClip,
  java: `class com.samsung.util.AudioClip @api(samsung)
    new(int, String) throws IOException
    new(int, byte[], int, int)
    static boolean isSupported()
    void play(int, int)
    void stop()
    void pause()
    void resume()`,
  saved: { version: 1, fields: { [internal]: { voice: "Voice?", isPaused: "boolean" } } },
});
