import { BadSound } from "./BadSound.ts";
import { littleEndian, riffChunk } from "./bytes.ts";

export interface WavHeader {
  encoding: "pcm" | "a-law" | "mu-law" | "ima-adpcm";
  channels: number;
  sampleRate: number;
  bitsPerSample: number;
  /** The bytes in one frame of PCM, or in one block of ADPCM. */
  blockAlign: number;
  /** The samples in each channel. */
  frames: number;
  data: Uint8Array;
}

const PCM = 1;
const A_LAW = 6;
const MU_LAW = 7;
const IMA_ADPCM = 17;
const EXTENSIBLE = 0xfffe;

export function readWavHeader(bytes: Uint8Array): WavHeader {
  const format = riffChunk(bytes, "fmt ");
  const data = riffChunk(bytes, "data");
  if (!format || !data) throw new BadSound(`the WAV file has no ${format ? "samples" : "format"}`);
  const field = (at: number, size = 2) => littleEndian(format, at, size);
  const code = field(0) === EXTENSIBLE ? field(24) : field(0);
  const [channels, sampleRate, bitsPerSample] = [field(2), field(4, 4), field(14)];
  if (channels < 1 || channels > 2 || sampleRate < 1000 || sampleRate > 192_000) {
    throw new BadSound(`a WAV file with ${channels} channels at ${sampleRate} Hz is not supported`);
  }
  const common = { channels, sampleRate, bitsPerSample, data };
  if (code === PCM && [8, 16, 24, 32].includes(bitsPerSample)) {
    const blockAlign = (channels * bitsPerSample) / 8;
    return { ...common, encoding: "pcm", blockAlign, frames: Math.floor(data.length / blockAlign) };
  }
  if (code === A_LAW || code === MU_LAW) {
    const encoding = code === A_LAW ? "a-law" : "mu-law";
    return { ...common, encoding, blockAlign: channels, frames: Math.floor(data.length / channels) };
  }
  if (code !== IMA_ADPCM || bitsPerSample !== 4) {
    throw new BadSound(
      `WAV encoding ${code} with ${bitsPerSample} bits is not supported, only PCM, A-law, mu-law and IMA-ADPCM`,
    );
  }
  // A block has four bytes for each channel's first sample, then four for each eight samples more.
  const group = 4 * channels;
  const framesIn = (size: number) => Math.max(0, Math.floor(size / group) * 8 - 7);
  const blockAlign = field(12);
  if (blockAlign < group) throw new BadSound("the WAV file's blocks are too small");
  const frames = Math.floor(data.length / blockAlign) * framesIn(blockAlign) + framesIn(data.length % blockAlign);
  return { ...common, encoding: "ima-adpcm", blockAlign, frames };
}

export function wavDuration(bytes: Uint8Array): number {
  const { frames, sampleRate } = readWavHeader(bytes);
  return (frames * 1000) / sampleRate;
}
