import { Surface } from "../Surface.ts";
import { ByteReader } from "./ByteReader.ts";
import { checkSize } from "./checkSize.ts";
import { ImageFormatError } from "./ImageFormatError.ts";

const EXTENSION = 0x21;
const FRAME = 0x2c;
const GRAPHIC_CONTROL = 0xf9;
const HAS_PALETTE = 0x80;
const INTERLACED = 0x40;
const MAX_CODES = 4096;

/** Each pass of a frame, as its first row and the step between rows. */
const WHOLE = [[0, 1]];
const FOUR_PASSES = [
  [0, 8],
  [4, 8],
  [2, 4],
  [1, 2],
];

/** Decodes the first frame. What follows it goes unread. */
export function decodeGif(bytes: Uint8Array): Surface {
  const file = new ByteReader("GIF", bytes, "GIF89a".length);
  const [screenWidth, screenHeight, screenFlags] = [2, 2, 3].map((size) => file.number(size));
  const sharedPalette = readPalette(file, screenFlags);

  let transparent = -1;
  for (let block = file.number(); block !== FRAME; block = file.number()) {
    if (block !== EXTENSION) throw new ImageFormatError("the GIF has no frame");
    const label = file.number();
    const body = readBlocks(file);
    if (label === GRAPHIC_CONTROL) transparent = body[0] & 1 ? body[3] : -1;
  }

  const [left, top, width, height, flags] = [2, 2, 2, 2, 1].map((size) => file.number(size));
  const palette = readPalette(file, flags) ?? sharedPalette;
  if (!palette) throw new ImageFormatError("the GIF has no palette");
  // Some editors declare a screen that is smaller than the frame.
  const size = [Math.max(screenWidth, left + width), Math.max(screenHeight, top + height)] as const;
  checkSize("GIF", width, height);
  checkSize("GIF", ...size);
  const indices = expand(file.number(), readBlocks(file), width * height);

  const surface = new Surface(...size);
  let at = 0;
  for (const [first, step] of flags & INTERLACED ? FOUR_PASSES : WHOLE) {
    for (let y = first; y < height; y += step) {
      for (let x = 0; x < width; x++, at++) {
        if (indices[at] === transparent) continue;
        const entry = 3 * indices[at];
        const rgb = (palette[entry] << 16) | (palette[entry + 1] << 8) | palette[entry + 2];
        surface.pixels[(top + y) * surface.width + left + x] = 0xff000000 | rgb;
      }
    }
  }
  return surface;
}

const readPalette = (file: ByteReader, flags: number) =>
  flags & HAS_PALETTE ? file.take(6 << (flags & 7)) : undefined;

/** Joins blocks that each start with their length, up to an empty one. */
function readBlocks(file: ByteReader): number[] {
  const joined: number[] = [];
  for (let length = file.number(); length > 0; length = file.number()) joined.push(...file.take(length));
  return joined;
}

/** LZW. Every string in its table is a stretch of the output, so the table holds only where each starts and ends. */
function expand(rootBits: number, data: readonly number[], count: number): Uint8Array {
  if (rootBits < 1 || rootBits > 8) throw new ImageFormatError("the GIF is damaged");
  const output = new Uint8Array(count);
  const starts = new Int32Array(MAX_CODES);
  const ends = new Int32Array(MAX_CODES);
  const clear = 1 << rootBits;
  let known = clear + 2;
  for (let bit = 0, written = 0; written < count; ) {
    const bits = Math.max(32 - Math.clz32(known - 1), rootBits + 1);
    const at = bit >> 3;
    const code = ((data[at] | (data[at + 1] << 8) | (data[at + 2] << 16)) >> (bit & 7)) & ((1 << bits) - 1);
    bit += bits;
    if (bit > 8 * data.length || code === clear + 1) throw new ImageFormatError("the GIF is cut short");
    if (code >= known) throw new ImageFormatError("the GIF is damaged");
    if (code === clear) {
      known = clear + 2;
      continue;
    }
    const start = written;
    if (code < clear) output[written++] = code;
    else for (let from = starts[code]; from < ends[code]; from++) output[written++] = output[from];
    if (known === MAX_CODES) continue;
    starts[known] = start;
    ends[known++] = written + 1;
  }
  return output;
}
