import { theArena } from "../Arena.ts";
import type { Surface } from "../Surface.ts";
import { ImageFormatError } from "./ImageFormatError.ts";
import { BAD_BLOCK, BAD_DISTANCE, BAD_LITERAL, CUT_OFF, FILLED, SLACK_BYTES, WORKSPACE_BYTES } from "./inflating.ts";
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
const COLORS_BYTES = 4 * 256;

const DAMAGE: Readonly<Record<number, string | undefined>> = {
  [CUT_OFF]: "unexpected EOF",
  [BAD_BLOCK]: "invalid block type",
  [BAD_LITERAL]: "invalid length/literal",
  [BAD_DISTANCE]: "invalid distance",
};

export function decodePng(bytes: Uint8Array): Surface {
  const png = readPngFile(bytes);
  const { width, depth, channels, palette } = png;
  const passes = passesOf(png);
  const size = passes.reduce((sum, { rows, rowLength }) => sum + rows * (1 + rowLength), 0);
  const streamLength = png.data.reduce((sum, { length }) => sum + length, 0);
  const spare = COLORS_BYTES + size + SLACK_BYTES + WORKSPACE_BYTES + streamLength + SLACK_BYTES;

  const arena = theArena();
  const surface = arena.create(width, png.height, spare);
  const colors = arena.admit(surface, surface, spare);
  let from = colors + COLORS_BYTES;
  inflate(png.data, from, size);
  if (palette) writePalette(png, palette, arena.words, colors >> 2);
  else if (depth < 8) writeGreys(png, arena.words, colors >> 2);
  else arena.words.set(keyOf(png), colors >> 2);

  const { routines } = arena;
  for (const { first, across, down, columns, rows, rowLength } of passes) {
    const filter = routines.unfilter(from, rows, rowLength, Math.ceil((depth * channels) / 8));
    if (filter !== 0) throw new ImageFormatError(`the PNG has a row with the unknown filter ${filter}`);
    const to = surface.address + 4 * first;
    if (palette || depth < 8) routines.readIndexedRows(from, rows, rowLength, columns, to, across, down, depth, colors);
    else routines.readTrueRows(from, rows, rowLength, columns, to, across, down, depth, channels, colors);
    from += rows * (1 + rowLength);
  }
  return surface;
}

function passesOf({ width, height, depth, channels, interlaced }: PngFile) {
  return (interlaced ? ADAM7 : WHOLE)
    .map(([left, top, across, down]) => {
      const columns = Math.ceil((width - left) / across);
      const rows = Math.ceil((height - top) / down);
      const rowLength = Math.ceil((columns * depth * channels) / 8);
      return { first: top * width + left, across, down: down * width, columns, rows, rowLength };
    })
    .filter(({ columns, rows }) => columns > 0 && rows > 0);
}

/** Puts the first `size` bytes of a zlib stream at `output`, working in the room after them. The rest goes unread. */
function inflate(pieces: readonly Uint8Array[], output: number, size: number): void {
  const { bytes, routines } = theArena();
  const workspace = (output + size + SLACK_BYTES) & ~3;
  const input = workspace + WORKSPACE_BYTES;
  let end = input;
  for (const piece of pieces) {
    bytes.set(piece, end);
    end += piece.length;
  }
  bytes.fill(0, end, end + SLACK_BYTES);
  const result = routines.inflate(input + ZLIB_HEADER_LENGTH, end, output, output + size, workspace);
  if (result === FILLED) return;
  throw new ImageFormatError(
    `the PNG's pixel data ${DAMAGE[result] ? `is damaged (${DAMAGE[result]})` : "ends too soon"}`,
  );
}

/** An index past the end of the palette shows black. */
function writePalette({ depth, transparency }: PngFile, palette: Uint8Array, words: Int32Array, at: number): void {
  const given = Math.min(Math.ceil(palette.length / 3), 1 << depth);
  words.fill(0xff000000, at, at + (1 << depth));
  for (let index = 0; index < given; index++) {
    words[at + index] |= (palette[3 * index] << 16) | (palette[3 * index + 1] << 8) | palette[3 * index + 2];
  }
  for (let index = 0; transparency && index < Math.min(transparency.length, 1 << depth); index++) {
    words[at + index] &= (transparency[index] << 24) | 0xffffff;
  }
}

function writeGreys(png: PngFile, words: Int32Array, at: number): void {
  const most = 2 ** png.depth - 1;
  const [key] = keyOf(png);
  for (let grey = 0; grey <= most; grey++)
    words[at + grey] = (grey === key ? 0 : 0xff000000) | ((grey * 0xffffff) / most);
}

/** The red, green and blue samples of the colour that is clear. */
function keyOf({ depth, channels, transparency }: PngFile): number[] {
  return (channels < 3 ? [0, 0, 0] : [0, 2, 4]).map((at) =>
    transparency && at + 1 < transparency.length
      ? ((transparency[at] << 8) | transparency[at + 1]) & (2 ** depth - 1)
      : -1,
  );
}
