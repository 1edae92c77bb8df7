import { OPAQUE } from "../alpha.ts";
import { Surface } from "../Surface.ts";
import { ByteReader } from "./ByteReader.ts";
import { checkSize } from "./checkSize.ts";
import { ImageFormatError } from "./ImageFormatError.ts";

const FILE_HEADER_LENGTH = 14;
const OS2_HEADER_LENGTH = 12;
const MASKS_OFFSET = 54;
const SHORTEST_HEADER_WITH_ALPHA = 56;

/** The bit depths that each compression method allows: none, RLE8, RLE4 and bit masks. */
const DEPTHS = [[1, 2, 4, 8, 16, 24, 32], [8], [4], [16, 32]];
const MASKED = 3;

export function decodeBmp(bytes: Uint8Array): Surface {
  const file = new ByteReader("BMP", bytes, 10);
  const pixelsOffset = file.number(4);
  const headerLength = file.number(4);
  const isOs2 = headerLength === OS2_HEADER_LENGTH;
  const [width, signedHeight, , depth, method] = (isOs2 ? [2, 2, 2, 2, 0] : [4, 4, 2, 2, 4]).map(
    (size) => file.number(size) | 0,
  );
  const height = Math.abs(signedHeight);
  checkSize("BMP", width, height);
  if (!DEPTHS[method]?.includes(depth)) {
    throw new ImageFormatError(`BMP compression ${method} at a depth of ${depth} is not supported`);
  }

  let colorOf: (value: number) => number;
  if (depth <= 8) {
    const palette = bytes.subarray(FILE_HEADER_LENGTH + headerLength, pixelsOffset);
    colorOf = (index) => {
      const entry = index * (isOs2 ? 3 : 4);
      return OPAQUE | (palette[entry + 2] << 16) | (palette[entry + 1] << 8) | palette[entry];
    };
  } else if (method === MASKED) {
    file.at = MASKS_OFFSET;
    colorOf = unmask([4, 4, 4, headerLength < SHORTEST_HEADER_WITH_ALPHA ? 0 : 4].map((size) => file.number(size)));
  } else {
    colorOf = depth === 16 ? unmask([0x7c00, 0x3e0, 0x1f, 0]) : (rgb) => OPAQUE | rgb;
  }

  const surface = new Surface(width, height);
  const put: Put = (x, row, value) => {
    if (x < width) surface.pixels[(signedHeight < 0 ? row : height - 1 - row) * width + x] = colorOf(value);
  };
  file.at = pixelsOffset;
  if (method === 0 || method === MASKED) {
    for (let row = 0; row < height; row++) {
      readPixels(file, depth, width, (x, value) => put(x, row, value));
      file.at += (pixelsOffset - file.at) & 3;
    }
  } else {
    // A run-length file may skip pixels, which keep the first colour.
    surface.pixels.fill(colorOf(0));
    readRuns(file, depth, height, put);
  }
  return surface;
}

type Put = (x: number, row: number, value: number) => void;

/** The `index`th pixel that a byte holds, counting round and round from its high bits. */
const pixelIn = (byte: number, depth: number, index: number) =>
  (byte >> (8 - depth - ((index * depth) & 7))) & ((1 << depth) - 1);

function readPixels(file: ByteReader, depth: number, count: number, use: (index: number, value: number) => void): void {
  for (let index = 0, unit = 0; index < count; index++) {
    if ((index * depth) % 8 === 0) unit = file.number(Math.ceil(depth / 8));
    use(index, depth < 8 ? pixelIn(unit, depth, index) : unit);
  }
}

function readRuns(file: ByteReader, depth: number, height: number, put: Put): void {
  const start = file.at;
  for (let x = 0, row = 0; row < height; ) {
    const count = file.number();
    const value = file.number();
    if (count > 0) {
      for (let index = 0; index < count; index++) put(x++, row, pixelIn(value, depth, index));
    } else if (value === 0) {
      x = 0;
      row++;
    } else if (value === 1) {
      return;
    } else if (value === 2) {
      x += file.number();
      row += file.number();
    } else {
      readPixels(file, depth, value, (_, pixel) => put(x++, row, pixel));
      file.at += (file.at - start) & 1;
    }
  }
}

/** Picks red, green, blue and alpha out of a pixel, and stretches each to eight bits. */
function unmask([red, green, blue, alpha]: readonly number[]): (value: number) => number {
  const channel = (value: number, mask: number) => Math.round((((value & mask) >>> 0) / mask) * 255);
  return (value) =>
    (alpha ? channel(value, alpha) << 24 : OPAQUE) |
    (channel(value, red) << 16) |
    (channel(value, green) << 8) |
    channel(value, blue);
}
