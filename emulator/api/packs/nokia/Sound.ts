import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import type { Outcome } from "../../../kernel/Activity.ts";
import { MethodCall } from "../../../kernel/Callback.ts";
import type { Clip } from "../../../kernel/Clip.ts";
import { saveAs } from "../../../kernel/forms.ts";
import { internal } from "../../../kernel/internal.ts";
import { asLong } from "../../cldc/arguments.ts";
import { Int } from "../../cldc/Int.ts";
import type { ByteArray } from "../../cldc/io/InputStream.ts";
import { checkRange } from "../common/effects.ts";
import { Tune } from "../common/Tune.ts";
import { FOR_EVER, readClip, Voice } from "../common/Voice.ts";
import { Ringtone } from "./Ringtone.ts";

const HIGHEST_HERTZ = 13_288;

export interface SoundListener {
  soundStateChanged(sound: Sound, event: number): Outcome;
}

export class Sound {
  static readonly FORMAT_TONE = 1;
  static readonly FORMAT_WAV = 5;
  static readonly SOUND_PLAYING = 0;
  static readonly SOUND_STOPPED = 1;
  static readonly SOUND_UNINITIALIZED = 3;

  readonly [internal]: SoundState = new SoundState(this);

  /** Takes a frequency and a duration, or data and its format. */
  constructor(source: number | ByteArray, detail: number | bigint) {
    this[internal].load(source, detail);
  }

  static getSupportedFormats(): number[] {
    return [Sound.FORMAT_TONE, Sound.FORMAT_WAV];
  }

  static getConcurrentSoundCount(type: number): number {
    checkFormat(type);
    return 1;
  }

  init(source: number | ByteArray, detail: number | bigint): void {
    this[internal].load(source, detail);
  }

  getState(): number {
    const { voice } = this[internal];
    if (!voice) return Sound.SOUND_UNINITIALIZED;
    voice.poll();
    return voice.isPlaying ? Sound.SOUND_PLAYING : Sound.SOUND_STOPPED;
  }

  /** Plays `loop` times, or for ever if that is 0. */
  play(loop: number): void {
    checkRange(loop, 0, Int.MAX_VALUE, "the loop count");
    const state = this[internal];
    state.passes = loop === 0 || state.isEndless ? FOR_EVER : loop;
    state.voice?.playFromStart(state.passes);
  }

  stop(): void {
    this[internal].voice?.stop();
  }

  /** A tone starts again from its beginning. */
  resume(): void {
    const { voice, passes, format } = this[internal];
    if (!voice || voice.isPlaying || passes === 0) return;
    if (format === Sound.FORMAT_TONE) voice.seek(0);
    voice.start();
  }

  release(): void {
    this[internal].release();
  }

  setGain(gain: number): void {
    this[internal].gain = Math.max(0, Math.min(gain, 255));
    this[internal].applyGain();
  }

  getGain(): number {
    return this[internal].gain;
  }

  setSoundListener(listener: SoundListener | null): void {
    this[internal].listener = listener;
  }
}

export class SoundState {
  voice: ReportingVoice | undefined;
  listener: SoundListener | null = null;
  format: number = Sound.FORMAT_TONE;
  gain = 255;
  /** 0 until it is first played. */
  passes = 0;
  isEndless = false;

  constructor(private readonly sound: Sound) {}

  load(source: number | ByteArray, detail: number | bigint): void {
    this.release();
    const clip = this.read(notNull(source, "the sound's data"), asLong(detail, "Sound.init"));
    this.voice = new ReportingVoice(this, clip);
    this.applyGain();
    this.tell(Sound.SOUND_STOPPED);
  }

  release(): void {
    if (!this.voice) return;
    this.voice.stop();
    this.tell(Sound.SOUND_UNINITIALIZED);
    this.voice = undefined;
    this.passes = 0;
    this.isEndless = false;
  }

  applyGain(): void {
    if (!this.voice) return;
    this.voice.level = Math.ceil((this.gain * 100) / 255);
    this.voice.announceVolume();
  }

  tell(event: number): void {
    const { listener, sound, voice } = this;
    if (listener) voice?.speaker.events.post(new MethodCall(listener, "soundStateChanged", sound, event));
  }

  private read(source: number | ByteArray, detail: number): Clip {
    if (typeof source === "number") {
      this.format = Sound.FORMAT_TONE;
      if (detail <= 0) throw new IllegalArgumentException(`${detail} is not a duration`);
      return Tune.beep(checkRange(source, 0, HIGHEST_HERTZ, "the frequency"), detail);
    }
    this.format = checkFormat(detail);
    if (detail === Sound.FORMAT_WAV) return readClip(source);
    const { clip, isEndless } = new Ringtone(source);
    this.isEndless = isEndless;
    return clip;
  }
}

/** Nokia's listener hears of starting and stopping, but not of the passes in between. */
export class ReportingVoice extends Voice {
  constructor(
    private readonly state: SoundState,
    clip: Clip,
  ) {
    super(`Nokia format ${state.format}`, clip);
  }

  start(): void {
    if (this.isPlaying) return;
    super.start();
    if (this.isPlaying) this.state.tell(Sound.SOUND_PLAYING);
  }

  silence(): void {
    if (this.isPlaying) this.state.tell(Sound.SOUND_STOPPED);
    super.silence();
  }
}

function checkFormat(type: number): number {
  if (Sound.getSupportedFormats().includes(type)) return type;
  throw new IllegalArgumentException(`${type} is not a sound format`);
}

declare({
  host: Sound,
  java: `class com.nokia.mid.sound.Sound @api(nokia-ui)
    new(int, long)
    new(byte[], int)
    static int[] getSupportedFormats()
    static int getConcurrentSoundCount(int)
    void init(int, long)
    void init(byte[], int)
    int getState()
    void play(int)
    void stop()
    void resume()
    void release()
    void setGain(int)
    int getGain()
    void setSoundListener(SoundListener)`,
  saved: { version: 1, fields: { [internal]: "SoundState" } },
});

declare({
  java: `interface com.nokia.mid.sound.SoundListener @api(nokia-ui)
    void soundStateChanged(Sound, int) @callback`,
});

saveAs("SoundState", SoundState, {
  version: 1,
  fields: {
    sound: "com.nokia.mid.sound.Sound",
    voice: "ReportingVoice?",
    listener: "com.nokia.mid.sound.SoundListener|null",
    format: "1|5",
    gain: "0..255",
    passes: "int",
    isEndless: "boolean",
  },
});

saveAs("ReportingVoice", ReportingVoice, { version: 1, fields: { state: "SoundState" } });
