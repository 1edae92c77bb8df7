import { Inflate } from "fflate";
import { concatenate } from "../../kernel/bytes.ts";
import { Surface } from "../Surface.ts";
import { ImageFormatError } from "./ImageFormatError.ts";
import { type PngFile, readPngFile } from "./pngChunks.ts";

/** Each pass of an image, as its first column and row and the steps between them. */
const WHOLE = [[0, 0, 1, 1]];
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

const ZLIB_HEADER_LENGTH = 2;
/** Data is inflated a little at a time, so that a stream far longer than its image is dropped early. */
const INFLATE_STEP = 8192;
/** Twice the longest stored block. If this much input gives no output, the stream has ended and the rest is junk. */
const MAX_BARREN_BYTES = 2 ** 17;

export function decodePng(bytes: Uint8Array): Surface {
  const png = readPngFile(bytes);
  const bitsPerPixel = png.depth * png.channels;
  const passes = (png.interlaced ? ADAM7 : WHOLE)
    .map(([left, top, across, down]) => {
      const columns = Math.ceil((png.width - left) / across);
      const rows = Math.ceil((png.height - top) / down);
      return { left, top, across, down, columns, rows, rowLength: Math.ceil((columns * bitsPerPixel) / 8) };
    })
    .filter(({ columns, rows }) => columns > 0 && rows > 0);
  const size = passes.reduce((sum, { rows, rowLength }) => sum + rows * (1 + rowLength), 0);
  const data = inflate(png.data, size);

  const surface = new Surface(png.width, png.height);
  const readPixel = pixelReader(png);
  let at = 0;
  for (const { left, top, across, down, columns, rows, rowLength } of passes) {
    let above: Uint8Array = new Uint8Array(rowLength);
    for (let row = 0; row < rows; row++, at += 1 + rowLength) {
      const line = data.subarray(at + 1, at + 1 + rowLength);
      unfilter(data[at], line, above, Math.ceil(bitsPerPixel / 8));
      const start = (top + row * down) * png.width + left;
      for (let column = 0; column < columns; column++)
        surface.pixels[start + column * across] = readPixel(line, column);
      above = line;
    }
  }
  return surface;
}

/** The first `size` bytes of a zlib stream. Its checksum goes unread. */
function inflate(pieces: readonly Uint8Array[], size: number): Uint8Array {
  const stream = concatenate(pieces);

  const data = new Uint8Array(size);
  let filled = 0;
  let barren = 0;
  const inflater = new Inflate((output) => {
    const wanted = output.subarray(0, size - filled);
    data.set(wanted, filled);
    filled += wanted.length;
    if (output.length > 0) barren = 0;
  });
  try {
    for (let at = ZLIB_HEADER_LENGTH; at < stream.length && filled < size; at += INFLATE_STEP) {
      barren += INFLATE_STEP;
      if (barren > MAX_BARREN_BYTES) break;
      inflater.push(stream.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= stream.length);
    }
  } catch (error) {
    throw new ImageFormatError(`the PNG's pixel data is damaged (${(error as Error).message})`);
  }
  if (filled < size) throw new ImageFormatError("the PNG's pixel data ends too soon");
  return data;
}

/** Undoes a row's filter in place. `back` is the distance in bytes to the pixel on the left. */
function unfilter(filter: number, line: Uint8Array, above: Uint8Array, back: number): void {
  if (filter === 0) return;
  if (filter > 4) throw new ImageFormatError(`the PNG has a row with the unknown filter ${filter}`);
  for (let at = 0; at < line.length; at++) {
    const left = at < back ? 0 : line[at - back];
    if (filter === 1) line[at] += left;
    else if (filter === 2) line[at] += above[at];
    else if (filter === 3) line[at] += (left + above[at]) >> 1;
    else line[at] += paeth(left, above[at], at < back ? 0 : above[at - back]);
  }
}

function paeth(left: number, up: number, upLeft: number): number {
  const fromLeft = Math.abs(up - upLeft);
  const fromUp = Math.abs(left - upLeft);
  const fromUpLeft = Math.abs(left + up - 2 * upLeft);
  if (fromLeft <= fromUp && fromLeft <= fromUpLeft) return left;
  return fromUp <= fromUpLeft ? up : upLeft;
}

const argb = (alpha: number, red: number, green: number, blue: number) =>
  (alpha << 24) | (red << 16) | (green << 8) | blue;

function pixelReader({
  depth,
  channels,
  palette,
  transparency,
}: PngFile): (line: Uint8Array, column: number) => number {
  const most = 2 ** depth - 1;
  const sample = (line: Uint8Array, index: number) => {
    if (depth === 16) return (line[2 * index] << 8) | line[2 * index + 1];
    const bit = index * depth;
    return (line[bit >> 3] >> (8 - depth - (bit & 7))) & most;
  };

  if (palette) {
    // An index past the end of the palette shows black.
    const colors = Int32Array.from({ length: most + 1 }, (_, index) =>
      argb(transparency?.[index] ?? 255, palette[3 * index], palette[3 * index + 1], palette[3 * index + 2]),
    );
    return (line, column) => colors[sample(line, column)];
  }

  const toByte = (value: number) => Math.round((value * 255) / most);
  // A 16-bit alpha that is only nearly clear or nearly opaque must stay in between.
  const toAlpha = (value: number) => (value % most === 0 ? toByte(value) : Math.min(Math.max(toByte(value), 1), 254));
  const hasAlpha = channels % 2 === 0;
  const next = channels < 3 ? 0 : 1;
  const [keyRed, keyGreen, keyBlue] = [0, 2 * next, 4 * next].map((at) =>
    transparency && at + 1 < transparency.length ? ((transparency[at] << 8) | transparency[at + 1]) & most : -1,
  );
  return (line, column) => {
    const first = column * channels;
    const red = sample(line, first);
    const green = sample(line, first + next);
    const blue = sample(line, first + 2 * next);
    const isKey = red === keyRed && green === keyGreen && blue === keyBlue;
    const alpha = hasAlpha ? toAlpha(sample(line, first + channels - 1)) : isKey ? 0 : 255;
    return argb(alpha, toByte(red), toByte(green), toByte(blue));
  };
}
