import { saveAs } from "../../../../kernel/forms.ts";
import { OPAQUE } from "../../../../raster/alpha.ts";
import { Texture } from "../../../../raster/mesh/Texture.ts";
import { FileReader } from "./FileReader.ts";

const LONGEST_SIDE = 1024;
const FILE_HEADER_BYTES = 14;
const OS2_HEADER_BYTES = 12;
const WINDOWS_HEADER_BYTES = 40;
const MOST_COLORS = 256;

interface Header {
  readonly width: number;
  readonly height: number;
  readonly palette: { readonly start: number; readonly count: number; readonly entryBytes: number };
  /** Where the top row is, and the step to the one below. */
  readonly top: number;
  readonly stride: number;
}

/** Kept apart, so that whether a bitmap has been drawn yet makes no difference to the estimate of the heap. */
const textures = new WeakMap<Bitmap, Texture>();

/** A BMP file of 256 colours. MIDP's decoder will not do, since the engine goes by each pixel's index. */
export class Bitmap {
  readonly header: Header;

  constructor(
    readonly file: Uint8Array,
    readonly isSphereMap: boolean,
  ) {
    this.header = readHeader(file);
  }

  /** Its sides are padded to powers of two, where coordinates wrap. Index 0 has no alpha, and adds no reflection. */
  get texture(): Texture {
    let texture = textures.get(this);
    if (texture) return texture;
    const { file, header } = this;
    const colors = new Int32Array(MOST_COLORS).fill(OPAQUE);
    const { start, count, entryBytes } = header.palette;
    for (let index = 0, at = start; index < count; index++, at += entryBytes) {
      colors[index] |= (file[at + 2] << 16) | (file[at + 1] << 8) | file[at];
    }
    colors[0] &= this.isSphereMap ? 0 : ~OPAQUE;
    const [width, height] = [header.width, header.height].map((side) => 1 << (32 - Math.clz32(side - 1)));
    const pixels = new Int32Array(width * height).fill(colors[0]);
    for (let y = 0, row = header.top; y < header.height; y++, row += header.stride) {
      for (let x = 0; x < header.width; x++) pixels[y * width + x] = colors[file[row + x]];
    }
    texture = new Texture(pixels, width, height);
    textures.set(this, texture);
    return texture;
  }
}

function readHeader(bytes: Uint8Array): Header {
  const file = new FileReader("BMP", bytes);
  file.expect("BM");
  file.at = 10;
  const statedStart = file.bits(32);
  const headerBytes = file.bits(32);
  const isOs2 = headerBytes === OS2_HEADER_BYTES;
  if (!isOs2 && headerBytes < WINDOWS_HEADER_BYTES) file.refuse(`has a header of ${headerBytes} bytes`);
  const width = file.within(file.signed(isOs2 ? 16 : 32), 1, LONGEST_SIDE, "width");
  const signedHeight = file.signed(isOs2 ? 16 : 32);
  const height = file.within(Math.abs(signedHeight), 1, LONGEST_SIDE, "height");
  const [, depth] = file.shorts(2);
  if (depth !== 8) file.refuse(`has ${depth} bits for each pixel, and a texture must have 8`);
  const [compression, , , , statedCount] = Array.from({ length: 5 }, () => (isOs2 ? 0 : file.bits(32)));
  if (compression !== 0) file.refuse("is compressed, and a texture may not be");
  const count = file.within(statedCount || MOST_COLORS, 1, MOST_COLORS, "number of colours");
  const palette = { start: FILE_HEADER_BYTES + headerBytes, count, entryBytes: isOs2 ? 3 : 4 };

  // Some games' files say that their pixels begin within the palette.
  const start = Math.max(statedStart, palette.start + count * palette.entryBytes);
  const rowBytes = (width + 3) & ~3;
  const lastRow = start + (height - 1) * rowBytes;
  file.at = lastRow + width;
  return {
    width,
    height,
    palette,
    ...(signedHeight < 0 ? { top: start, stride: rowBytes } : { top: lastRow, stride: -rowBytes }),
  };
}

saveAs("MascotBitmap", Bitmap, {
  version: 1,
  fields: { file: "Uint8Array", isSphereMap: "boolean" },
  derived: ({ file }) => ({ header: readHeader(file) }),
});
