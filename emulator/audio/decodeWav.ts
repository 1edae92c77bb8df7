import type { Pcm } from "./Pcm.ts";
import { readWavHeader, type WavHeader } from "./probe/wav.ts";

const FULL_SCALE = 32768;

const STEPS = [
  7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97, 107, 118,
  130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796, 876, 963, 1060,
  1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484,
  7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
];
const STEP_CHANGES = [-1, -1, -1, -1, 2, 4, 6, 8];
/** In an ADPCM block the channels take turns, with this many bytes each. The first turn is a header. */
const TURN = 4;

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

/** Decodes PCM, G.711 and IMA-ADPCM. A file that is cut short gives as much as it holds. */
export function decodeWav(bytes: Uint8Array): Pcm {
  const wav = readWavHeader(bytes);
  const data = new DataView(wav.data.buffer, wav.data.byteOffset, wav.data.length);
  const decode = { pcm: linear, "a-law": companded, "mu-law": companded, "ima-adpcm": adpcm }[wav.encoding];
  return {
    sampleRate: wav.sampleRate,
    channels: Array.from({ length: wav.channels }, (_, channel) => decode(wav, data, channel)),
  };
}

/** Of a wider sample, the top 16 bits are enough. */
function linear({ frames, blockAlign, bitsPerSample }: WavHeader, data: DataView, channel: number): Float32Array {
  const width = bitsPerSample / 8;
  return new Float32Array(frames).map((_, frame) => {
    const offset = frame * blockAlign + channel * width;
    return width === 1 ? data.getUint8(offset) / 128 - 1 : data.getInt16(offset + width - 2, true) / FULL_SCALE;
  });
}

/** G.711 keeps a sample as a sign, an exponent of three bits and a fraction of four, with some bits inverted. */
function companded({ frames, channels, encoding }: WavHeader, data: DataView, channel: number): Float32Array {
  const isALaw = encoding === "a-law";
  return new Float32Array(frames).map((_, frame) => {
    const byte = data.getUint8(frame * channels + channel) ^ (isALaw ? 0x55 : 0x7f);
    const exponent = (byte >> 4) & 7;
    const biased = ((byte & 15) * 8 + 132) << exponent;
    const size = !isALaw ? biased - 132 : exponent > 0 ? biased : (byte & 15) * 16 + 8;
    return (byte & 128 ? size : -size) / FULL_SCALE;
  });
}

function adpcm({ frames, blockAlign, channels }: WavHeader, data: DataView, channel: number): Float32Array {
  const samples = new Float32Array(frames);
  const round = TURN * channels;
  const own = TURN * channel;
  let length = 0;
  for (let block = 0; block + round <= data.byteLength; block += blockAlign) {
    const end = Math.min(block + blockAlign, data.byteLength);
    let level = data.getInt16(block + own, true);
    let index = Math.min(data.getUint8(block + own + 2), STEPS.length - 1);
    samples[length++] = level / FULL_SCALE;
    for (let start = block + round; start + round <= end; start += round) {
      const codes = data.getUint32(start + own, true);
      for (let shift = 0; shift < 32; shift += 4) {
        const code = codes >>> shift;
        const step = STEPS[index];
        const change = (step >> 3) + (code & 1 ? step >> 2 : 0) + (code & 2 ? step >> 1 : 0) + (code & 4 ? step : 0);
        level = clamp(code & 8 ? level - change : level + change, -FULL_SCALE, FULL_SCALE - 1);
        index = clamp(index + STEP_CHANGES[code & 7], 0, STEPS.length - 1);
        samples[length++] = level / FULL_SCALE;
      }
    }
  }
  return samples;
}
