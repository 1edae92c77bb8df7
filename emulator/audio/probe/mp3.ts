import { BadSound } from "./BadSound.ts";
import { hasTag } from "./bytes.ts";

const MPEG1_KBPS = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const MPEG2_KBPS = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
const MPEG1_RATES = [44_100, 48_000, 32_000];

/** By the header's version field: MPEG 2.5, reserved, MPEG 2, MPEG 1. */
const RATE_SCALES = [0.25, 0, 0.5, 1];

/** The Layer III frame that starts at an offset, if one does. */
export function mp3Frame(bytes: Uint8Array, at: number): { size: number; ms: number; body: number } | undefined {
  if (bytes[at] !== 0xff || (bytes[at + 1] & 0xe6) !== 0xe2) return undefined;
  const scale = RATE_SCALES[(bytes[at + 1] >> 3) & 3];
  const isMpeg1 = scale === 1;
  const kbps = (isMpeg1 ? MPEG1_KBPS : MPEG2_KBPS)[bytes[at + 2] >> 4];
  const rate = MPEG1_RATES[(bytes[at + 2] >> 2) & 3] * scale;
  if (!kbps || !rate) return undefined;
  const samples = isMpeg1 ? 1152 : 576;
  const isMono = bytes[at + 3] >> 6 === 3;
  return {
    size: Math.floor((samples * kbps * 125) / rate) + ((bytes[at + 2] >> 1) & 1),
    ms: (samples * 1000) / rate,
    body: at + 4 + (isMpeg1 ? (isMono ? 17 : 32) : isMono ? 9 : 17),
  };
}

/** Adds up the frames, which is right for a variable bit rate and for a cut-off file alike. */
export function mp3Duration(bytes: Uint8Array): number {
  let duration = 0;
  for (let at = 0; at < bytes.length; ) {
    const frame = mp3Frame(bytes, at);
    if (!frame) {
      at += id3Size(bytes, at) || 1;
      continue;
    }
    const isIndex = duration === 0 && (hasTag(bytes, frame.body, "Xing") || hasTag(bytes, frame.body, "Info"));
    at += frame.size;
    if (at <= bytes.length && !isIndex) duration += frame.ms;
  }
  if (duration === 0) throw new BadSound("the MP3 file has no frames");
  return duration;
}

/** A tag can hold a picture, whose bytes must not be taken for frames. */
function id3Size(bytes: Uint8Array, at: number): number {
  if (bytes[at] !== 0x49 || !hasTag(bytes, at, "ID3")) return 0;
  return 10 + bytes.subarray(at + 6, at + 10).reduce((size, byte) => size * 128 + (byte & 127), 0);
}
