import { checkSize } from "./checkSize.ts";
import { ImageFormatError } from "./ImageFormatError.ts";

const SIGNATURE_LENGTH = 8;

/** By the number in the header. */
const COLOR_TYPES: Readonly<Record<number, { channels: number; depths: number[] } | undefined>> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  3: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};
const INDEXED = 3;

export interface PngFile {
  readonly width: number;
  readonly height: number;
  /** Bits in each sample. */
  readonly depth: number;
  /** Samples in each pixel: grey or an index, grey and alpha, RGB, or RGBA. */
  readonly channels: number;
  readonly interlaced: boolean;
  /** Present only if the pixels are indices into it. */
  readonly palette: Uint8Array | undefined;
  readonly transparency: Uint8Array | undefined;
  /** The pieces of one zlib stream. */
  readonly data: readonly Uint8Array[];
}

const uint32 = (bytes: Uint8Array, at: number) =>
  ((bytes[at] << 24) | (bytes[at + 1] << 16) | (bytes[at + 2] << 8) | bytes[at + 3]) >>> 0;

/** Checksums go unread and the end marker is optional, because games patch palettes in memory and trim their files. */
function splitChunks(bytes: Uint8Array): { type: string; body: Uint8Array }[] {
  const chunks = [];
  for (let at = SIGNATURE_LENGTH; at + 8 <= bytes.length; at += uint32(bytes, at) + 12) {
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if (type === "IEND") break;
    chunks.push({ type, body: bytes.subarray(at + 8, at + 8 + uint32(bytes, at)) });
  }
  return chunks;
}

export function readPngFile(bytes: Uint8Array): PngFile {
  const chunks = splitChunks(bytes);
  const bodies = (type: string) => chunks.filter((chunk) => chunk.type === type).map((chunk) => chunk.body);
  const header = bodies("IHDR").at(0);
  if (!header || header.length < 13) throw new ImageFormatError("the PNG has no header");

  const width = uint32(header, 0);
  const height = uint32(header, 4);
  const [depth, colorType, compression, filtering, interlace] = header.subarray(8);
  const layout = COLOR_TYPES[colorType];
  checkSize("PNG", width, height);
  if (!layout?.depths.includes(depth)) {
    throw new ImageFormatError(`PNG has no colour type ${colorType} with a depth of ${depth}`);
  }
  if (compression !== 0 || filtering !== 0 || interlace > 1) {
    throw new ImageFormatError("the PNG has an unknown compression, filter or interlace method");
  }
  const palette = colorType === INDEXED ? bodies("PLTE").at(0) : undefined;
  if (colorType === INDEXED && !palette) throw new ImageFormatError("the PNG has no palette");
  return {
    width,
    height,
    depth,
    channels: layout.channels,
    interlaced: interlace === 1,
    palette,
    transparency: bodies("tRNS").at(0),
    data: bodies("IDAT"),
  };
}
