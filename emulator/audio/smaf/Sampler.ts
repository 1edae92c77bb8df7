import type { Sample } from "./Song.ts";
import { framesOf, type Wave } from "./Wave.ts";

/** In 256ths, by the size of the last code. */
const STEP_SCALES = [230, 230, 230, 230, 307, 409, 512, 614];
const [LEAST_STEP, MOST_STEP] = [127, 24_576];
const FULL_SCALE = 32_768;
/** Yamaha's chips played two. */
const MOST_AT_ONCE = 8;

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

/** Adds a SMAF file's waves to its music, and decodes each when it is first heard. */
export class Sampler {
  private readonly decoded = new Map<Wave, Float32Array[]>();

  constructor(private readonly samples: readonly Sample[]) {}

  get endSeconds(): number {
    return this.samples.reduce((end, { startMs, lengthMs }) => Math.max(end, startMs + lengthMs), 0) / 1000;
  }

  /** `sides` begin at `seconds` into the music. */
  mixInto(sides: Float32Array[], seconds: number, sampleRate: number): void {
    const frameAt = (ms: number) => Math.round((ms / 1000 - seconds) * sampleRate);
    let budget = MOST_AT_ONCE * sides[0].length;
    for (const { wave, startMs, lengthMs, gain } of this.samples) {
      const origin = frameAt(startMs);
      const [from, to] = [Math.max(origin, 0), Math.min(frameAt(startMs + lengthMs), sides[0].length)];
      if (from >= to || budget <= 0) continue;
      budget -= to - from;
      const channels = this.decoded.get(wave) ?? decodeWave(wave);
      this.decoded.set(wave, channels);
      for (const [index, side] of sides.entries()) {
        const source = channels[index % channels.length];
        for (let frame = from; frame < to; frame++) {
          const at = ((frame - origin) * wave.sampleRate) / sampleRate;
          const whole = Math.floor(at);
          const [before, after] = [source[whole] ?? 0, source[whole + 1] ?? 0];
          side[frame] += gain * (before + (after - before) * (at - whole));
        }
      }
    }
  }
}

export function decodeWave(wave: Wave): Float32Array[] {
  const { encoding, channels } = wave;
  return Array.from({ length: channels }, (_, channel) => {
    const sampleAt = encoding === "adpcm" ? adpcm(wave) : linear(wave);
    return new Float32Array(framesOf(wave)).map((_, frame) => sampleAt(frame * channels + channel) / FULL_SCALE);
  });
}

function linear({ data, bits, encoding }: Wave): (index: number) => number {
  const flip = encoding === "signed" ? FULL_SCALE : 0;
  return (index) =>
    ((bits === 8 ? data[index] << 8 : (data[2 * index] << 8) | data[2 * index + 1]) ^ flip) - FULL_SCALE;
}

/** The low half of a byte comes first. Each sample depends on the one before. */
function adpcm({ data }: Wave): (index: number) => number {
  let level = 0;
  let step = LEAST_STEP;
  return (index) => {
    const code = data[index >> 1] >> (4 * (index & 1));
    const change = (step * (2 * (code & 7) + 1)) >> 3;
    level = clamp(code & 8 ? level - change : level + change, -FULL_SCALE, FULL_SCALE - 1);
    step = clamp((step * STEP_SCALES[code & 7]) >> 8, LEAST_STEP, MOST_STEP);
    return level;
  };
}
