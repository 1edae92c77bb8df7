import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import type { ByteArray } from "../../cldc/io/InputStream.ts";
import { checkRange } from "../common/effects.ts";
import { clipOrSilence, FOR_EVER, rangeOf, soundResource, Voice } from "../common/Voice.ts";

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
    const bytes = typeof source === "string" ? soundResource(source) : rangeOf(source, offset, length);
    const clip = clipOrSilence(bytes, "An AudioClip");
    this[internal] = { voice: clip && new Voice(KIND, clip), isPaused: false };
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
