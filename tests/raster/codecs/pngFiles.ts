import { deflateSync } from "node:zlib";

/** Its checksum is always zero, and so wrong. */
export function chunk(type: string, body: ArrayLike<number>): Buffer {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(body.length);
  return Buffer.concat([length, Buffer.from(type), Uint8Array.from(body), Buffer.alloc(4)]);
}

/** `rows` is the pixel data before compression, with a filter byte at the start of each row. */
export function pngFile({ width, height, depth = 8, colorType = 0, interlace = 0, rows, chunks = [] }): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, colorType, 0, 0, interlace]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const data = deflateSync(Buffer.from(rows));
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", header),
    ...chunks,
    chunk("IDAT", data.subarray(0, 1)),
    chunk("IDAT", data.subarray(1)),
    chunk("IEND", []),
  ]);
}
