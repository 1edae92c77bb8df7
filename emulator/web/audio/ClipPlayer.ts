import type { Pcm } from "../../audio/Pcm.ts";
import type { Clip } from "../../kernel/Clip.ts";
import type { Notices } from "../shell/Notices.ts";
import { ClipCache } from "./ClipCache.ts";
import { SoundWorker } from "./SoundWorker.ts";
import { Voice } from "./Voice.ts";

/** A clip up to this long is an effect. A score is rendered whole and kept. */
const LONGEST_EFFECT_MS = 4000;
/** How late a clip may be and still play from its start. The first effect has to wait for its decoder to download. */
const GRACE_SECONDS = { effect: 10, other: 0.08 };
/** Recordings are decoded whole. */
const LONGEST_RECORDING_MINUTES = 10;
const PIECE_SECONDS = 0.25;
const MP3_RATE = 32000;
/** Every browser takes these sample rates. */
const RATES = { least: 8000, most: 96000 };

const isScore = ({ format }: Clip) => format === "midi" || format === "smaf";

/** Turns clips into sound. It is downloaded when the first clip is to be heard. */
export class ClipPlayer {
  readonly #cache = new ClipCache();
  readonly #worker = new SoundWorker((cause) => this.notices.add("The phone's own instruments are playing", cause));
  /** The voice that waits for each sound to be decoded. */
  readonly #waiting = new Map<Promise<AudioBuffer>, Voice>();
  #nextStream = 0;

  constructor(
    private readonly output: AudioNode,
    private readonly notices: Notices,
  ) {}

  /** `isUnheard` says that the clip's start is still owed. `onEnd` follows its last sound, its stop or its failure. */
  play(clip: Clip, positionMs: number, isUnheard: boolean, volume: number, onEnd: () => void): Voice {
    const isEffect = clip.durationMs <= LONGEST_EFFECT_MS;
    const isStreamed = isScore(clip) && !isEffect;
    const due = this.output.context.currentTime - (isStreamed ? 0 : positionMs / 1000);
    const voice = new Voice(this.output, due, GRACE_SECONDS[isEffect && isUnheard ? "effect" : "other"], volume);
    void voice
      .play(isStreamed ? this.#synthesise(clip, positionMs, PIECE_SECONDS) : this.#whole(clip, voice))
      .catch((error: Error) => this.notices.add("A sound could not be played", error.message))
      .finally(onEnd);
    return voice;
  }

  /** Forgets the instruments and all that was rendered with them. Nothing may be playing. */
  reset(): void {
    this.#worker.end();
    this.#cache.clear();
  }

  async *#whole(clip: Clip, voice: Voice): AsyncIterable<AudioBuffer> {
    const sound = this.#cache.get(clip, () => this.#decode(clip));
    // Otherwise all the shots that were fired meanwhile would sound as one loud one.
    this.#waiting.get(sound)?.stop();
    this.#waiting.set(sound, voice);
    yield sound.finally(() => this.#waiting.delete(sound));
  }

  async #decode(clip: Clip): Promise<AudioBuffer> {
    if (clip.durationMs > LONGEST_RECORDING_MINUTES * 60_000)
      throw new Error(`The recording is longer than ${LONGEST_RECORDING_MINUTES} minutes.`);
    if (clip.format === "mp3")
      return new OfflineAudioContext(1, 1, MP3_RATE).decodeAudioData(clip.bytes.slice().buffer);
    if (!isScore(clip)) return toBuffer(await this.#worker.ask((sound) => sound.decode(clip)));
    // With a second for the last notes to ring.
    for await (const whole of this.#synthesise(clip, 0, clip.durationMs / 1000 + 1)) return whole;
    return toBuffer(undefined);
  }

  async *#synthesise(clip: Clip, positionMs: number, seconds: number): AsyncIterable<AudioBuffer> {
    const stream = this.#nextStream++;
    try {
      await this.#worker.ask((sound) => sound.open(stream, clip, this.output.context.sampleRate, positionMs));
      for (;;) {
        const pcm = await this.#worker.ask((sound) => sound.render(stream, seconds));
        if (!pcm?.channels[0].length) return;
        yield toBuffer(pcm);
      }
    } finally {
      await this.#worker.ask((sound) => sound.close(stream));
    }
  }
}

function toBuffer(pcm: Pcm | undefined): AudioBuffer {
  if (!pcm?.channels[0]?.length) return new AudioBuffer({ length: 1, sampleRate: RATES.least });
  const { channels, sampleRate } = pcm;
  if (sampleRate < RATES.least || sampleRate > RATES.most) return toBuffer(resampled(pcm));
  const buffer = new AudioBuffer({ length: channels[0].length, numberOfChannels: channels.length, sampleRate });
  for (const [index, samples] of channels.entries()) buffer.getChannelData(index).set(samples);
  return buffer;
}

/** Games saved space with rates such as 4,000 Hz. */
function resampled({ channels, sampleRate: from }: Pcm): Pcm {
  const sampleRate = from < RATES.least ? RATES.least : RATES.most;
  const length = Math.floor((channels[0].length * sampleRate) / from);
  const convert = (samples: Float32Array) =>
    new Float32Array(length).map((_, index) => samples[Math.floor((index * from) / sampleRate)]);
  return { sampleRate, channels: channels.map(convert) };
}
