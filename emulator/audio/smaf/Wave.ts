import { BadSound } from "../probe/BadSound.ts";

/** A recording inside a SMAF file, not yet decoded. */
export interface Wave {
  encoding: "adpcm" | "signed" | "unsigned";
  bits: number;
  channels: number;
  sampleRate: number;
  data: Uint8Array;
}

const TRACK_RATES = [4000, 8000, 11_025, 22_050, 44_100];

/** A PCM track has one type, of two bytes, for all its waves. */
export function trackWave([first, second]: Uint8Array, data: Uint8Array): Wave {
  return waveOf(first, (["signed", "adpcm"] as const)[(first >> 4) & 7], second >> 4, TRACK_RATES[first & 15], data);
}

/** A score's stream wave begins with its own type. */
export function streamWave(body: Uint8Array): Wave {
  const [first, high, low] = body;
  const encoding = (["signed", "unsigned", "adpcm"] as const)[(first >> 4) & 7];
  return waveOf(first, encoding, first & 15, high * 256 + low, body.subarray(3));
}

function waveOf(
  first: number,
  encoding: Wave["encoding"] | undefined,
  width: number,
  sampleRate: number,
  data: Uint8Array,
): Wave {
  const bits = encoding === "adpcm" ? 4 : 4 * (width + 1);
  if (!encoding || (encoding !== "adpcm" && bits !== 8 && bits !== 16) || !(sampleRate >= 1000)) {
    throw new BadSound("a SMAF wave must be Yamaha ADPCM, or PCM of 8 or 16 bits, at 1,000 Hz or more");
  }
  return { encoding, bits, channels: first & 128 ? 2 : 1, sampleRate, data };
}

export const framesOf = ({ data, bits, channels }: Wave) => Math.floor((data.length * 8) / bits / channels);
