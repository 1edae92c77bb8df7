import { type BasicSoundBank, MIDIMessageTypes, SpessaSynthProcessor } from "spessasynth_core";
import type { Pcm } from "./Pcm.ts";
import { readScore } from "./readScore.ts";
import { isSmaf, readSmaf } from "./smaf/readSmaf.ts";
import { Sampler } from "./smaf/Sampler.ts";
import type { TimedMessage } from "./TimedMessage.ts";

/** The most frames that the synthesiser renders at once. */
const BLOCK = 128;
const VOICES = 64;
const GAIN = 1.3;
/** How long the last notes may ring on. */
const TAIL_SECONDS = 1.5;

/** Plays a MIDI or SMAF file from some position, a piece at a time, so that only its notes cost memory. */
export class MidiRenderer {
  private readonly synth: SpessaSynthProcessor;
  private readonly score: TimedMessage[];
  private readonly sampler: Sampler;
  private readonly wavesEnd: number;
  private next = 0;
  private seconds: number;

  constructor(
    bytes: Uint8Array,
    bank: BasicSoundBank,
    private readonly sampleRate: number,
    positionMs = 0,
  ) {
    const song = isSmaf(bytes) ? readSmaf(bytes) : undefined;
    this.score = song?.messages.sort((a, b) => a.seconds - b.seconds) ?? readScore(bytes);
    this.sampler = new Sampler(song?.samples ?? []);
    this.wavesEnd = this.sampler.endSeconds;
    this.synth = new SpessaSynthProcessor(sampleRate, { effectsEnabled: false, eventsEnabled: false });
    this.synth.setSystemParameter("voiceCap", VOICES);
    this.synth.setSystemParameter("gain", GAIN);
    this.synth.soundBankManager.addSoundBank(bank, "main");
    this.synth.reset();
    this.seconds = positionMs / 1000;
    this.catchUp();
  }

  get isFinished(): boolean {
    if (this.next < this.score.length || this.seconds < this.wavesEnd) return false;
    return this.synth.voiceCount === 0 || this.seconds > (this.score.at(-1)?.seconds ?? 0) + TAIL_SECONDS;
  }

  /** The next `seconds` in stereo, or less if the music ends sooner. */
  render(seconds: number): Pcm {
    const { score, synth, sampleRate, seconds: start } = this;
    const most = Math.ceil((seconds * sampleRate) / BLOCK) * BLOCK;
    const [left, right] = [new Float32Array(most), new Float32Array(most)];
    let length = 0;
    for (; length < most && !this.isFinished; length += BLOCK) {
      while (score[this.next]?.seconds <= this.seconds) synth.processMessage(score[this.next++].message);
      synth.process(left, right, length, BLOCK);
      this.seconds += BLOCK / sampleRate;
    }
    this.sampler.mixInto([left, right], start, sampleRate);
    // A loud chord is rounded off, where it would otherwise clip.
    return { sampleRate, channels: [left, right].map((side) => side.subarray(0, length).map(Math.tanh)) };
  }

  /** Applies the programs and controllers that come before the position, and strikes the notes that are held across it. */
  private catchUp(): void {
    const held = new Map<number, number[]>();
    while (this.score[this.next]?.seconds < this.seconds) {
      const { message } = this.score[this.next++];
      const [status, key, velocity] = message;
      const [kind, channel] = [status & 0xf0, status & 15];
      const isOn = kind === MIDIMessageTypes.noteOn;
      if (isOn && velocity > 0 && !this.synth.midiChannels[channel].drumChannel) held.set(channel * 128 + key, message);
      else if (isOn || kind === MIDIMessageTypes.noteOff) held.delete(channel * 128 + key);
      else this.synth.processMessage(message);
    }
    for (const message of held.values()) this.synth.processMessage(message);
  }
}
