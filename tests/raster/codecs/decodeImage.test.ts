import { deflateSync } from "node:zlib";
import { IllegalArgumentException } from "candybar/midp";
import fc from "fast-check";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { decodeImage, seeded } from "../pictures.ts";
import { chunk, pngFile } from "./pngFiles.ts";

const CHANNELS = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const DEPTHS = { 0: [1, 2, 4, 8, 16], 2: [8, 16], 3: [1, 2, 4, 8], 4: [8, 16], 6: [8, 16] };
const LAYOUTS = Object.entries(DEPTHS).flatMap(([type, depths]) => depths.map((depth) => [Number(type), depth]));
const ADAM7 = ["16462646", "77777777", "56565656", "77777777", "36463646", "77777777", "56565656", "77777777"];

/** How many pixels are in each stored row. */
function rowWidths(width, height, interlace) {
  if (!interlace) return Array(height).fill(width);
  const count = (pass, y) => [...ADAM7[y % 8].repeat(8).slice(0, width)].filter((mark) => mark === pass).length;
  return [..."1234567"].flatMap((pass) => Array.from({ length: height }, (_, y) => count(pass, y))).filter(Boolean);
}

const side = fc.integer({ min: 1, max: 19 });
const anyPng = (colorType, depth) =>
  fc
    .tuple(side, side, fc.nat(1), fc.uint8Array({ minLength: 61, maxLength: 61 }))
    .map(([width, height, interlace, noise]) => {
      let used = 0;
      const bytes = (length) => Array.from({ length }, () => noise[used++ % noise.length]);
      const rows = rowWidths(width, height, interlace).flatMap((pixels) => [
        bytes(1)[0] % 5,
        ...bytes(Math.ceil((pixels * CHANNELS[colorType] * depth) / 8)),
      ]);
      const chunks = colorType === 3 ? [chunk("PLTE", bytes(3 << depth)), chunk("tRNS", bytes(1 << (depth - 1)))] : [];
      return pngFile({ width, height, depth, colorType, interlace, rows, chunks });
    });

/** One row of greys, with no end marker. */
const withStream = (width, stream) =>
  Buffer.concat([pngFile({ width, height: 1, rows: [] }).subarray(0, 33), chunk("IDAT", stream)]);

const unsigned = (file) => [...new Uint32Array(decodeImage(file).pixels)];

test.each(LAYOUTS)("colour type %i at depth %i decodes as pngjs does", (colorType, depth) => {
  fc.assert(
    fc.property(anyPng(colorType, depth), (file) => {
      const { width, height, data } = PNG.sync.read(file, { checkCRC: false });
      const surface = decodeImage(file);
      expect([surface.width, surface.height]).toEqual([width, height]);
      const wrong = surface.pixels.filter((pixel, at) => {
        const slack = depth === 16 ? 1 : 0;
        return (pixel & 0xffffff) !== data.readUIntBE(4 * at, 3) || Math.abs((pixel >>> 24) - data[4 * at + 3]) > slack;
      });
      expect(wrong).toHaveLength(0);
    }),
    { ...seeded, numRuns: 25 },
  );
});

test("a large image that barely compresses decodes whole", () => {
  const png = new PNG({ width: 200, height: 150 });
  for (let at = 0; at < png.data.length; at++) png.data[at] = Math.imul(at * at, 0x9e3779b1) >>> 24;
  const expected = Int32Array.from(
    { length: 30000 },
    (_, at) => (png.data[4 * at + 3] << 24) | png.data.readUIntBE(4 * at, 3),
  );
  for (const deflateLevel of [0, 9])
    expect(decodeImage(PNG.sync.write(png, { deflateLevel })).pixels).toEqual(expected);
});

test("every sort of block and of match inflates as zlib's does", () => {
  const run = fc.tuple(fc.uint8Array({ minLength: 1, maxLength: 40 }), fc.integer({ min: 1, max: 700 }));
  const options = fc.record({ level: fc.nat(9), strategy: fc.nat(4), memLevel: fc.integer({ min: 1, max: 9 }) });
  fc.assert(
    fc.property(fc.array(run, { minLength: 1, maxLength: 80, size: "max" }), options, (runs, options) => {
      const once = Buffer.concat(runs.map(([pattern, length]) => Buffer.alloc(length, pattern)));
      const greys = Buffer.concat([once, once]);
      const file = withStream(greys.length, deflateSync(Buffer.concat([Buffer.of(0), greys]), options));
      return Buffer.from(decodeImage(file).pixels).equals(greys);
    }),
    { ...seeded, numRuns: 100 },
  );
});

test("a stream may end after its last pixel, but may not idle for long", () => {
  const storing = (emptyBlocks) =>
    Buffer.concat([Buffer.of(0x78, 1), Buffer.alloc(5 * emptyBlocks), Buffer.of(0, 2, 0, 0, 0, 0, 7)]);
  expect(unsigned(withStream(1, storing(1000)))).toEqual([0xff070707]);
  expect(() => decodeImage(withStream(1, storing(30_000)))).toThrow("ends too soon");
  expect(() => decodeImage(withStream(1, storing(0).subarray(0, -1)))).toThrow("damaged (unexpected EOF)");
});

test("a transparent grey or colour is compared at the file's own depth", () => {
  const grey = pngFile({ width: 3, height: 1, depth: 2, rows: [0, 0b00011100], chunks: [chunk("tRNS", [0, 1])] });
  expect(unsigned(grey)).toEqual([0xff000000, 0x00555555, 0xffffffff]);
  const key = [1, 1, 2, 2, 3, 3];
  const rows = [0, ...key, 1, 1, 2, 2, 3, 4];
  const color = pngFile({ width: 2, height: 1, depth: 16, colorType: 2, rows, chunks: [chunk("tRNS", key)] });
  expect(unsigned(color)).toEqual([0x00010203, 0xff010203]);
});

test("palette entries past a short tRNS are opaque", () => {
  const chunks = [chunk("PLTE", [1, 2, 3, 4, 5, 6]), chunk("tRNS", [0])];
  const file = pngFile({ width: 2, height: 1, depth: 4, colorType: 3, rows: [0, 0x01], chunks });
  expect(unsigned(file)).toEqual([0x00010203, 0xff040506]);
});

test("trailing bytes, surplus data, and a missing end marker or checksum do no harm", () => {
  const file = pngFile({ width: 1, height: 1, rows: [0, 7] });
  const surplus = pngFile({ width: 1, height: 1, rows: Buffer.alloc(2 ** 24).fill(7, 1, 2) });
  for (const bytes of [Buffer.concat([file, Buffer.from("more bytes")]), file.subarray(0, -20), surplus]) {
    expect(unsigned(bytes)).toEqual([0xff070707]);
  }
});

test.each([
  ["the limit is 4194304 pixels", pngFile({ width: 2 ** 31, height: 2 ** 31, rows: [] })],
  ["is empty", pngFile({ width: 0, height: 1, rows: [] })],
  ["ends too soon", pngFile({ width: 2, height: 2, rows: [0, 1, 2] })],
  ["unknown filter 9", pngFile({ width: 1, height: 1, rows: [9, 1] })],
  ["no palette", pngFile({ width: 1, height: 1, colorType: 3, rows: [0, 0] })],
  ["no colour type 2 with a depth of 4", pngFile({ width: 1, height: 1, colorType: 2, depth: 4, rows: [] })],
  ["the JPEG has no pixels", Buffer.from([0xff, 0xd8, 0xff, 0xe0])],
  ["the GIF is cut short", Buffer.from("GIF89a")],
  ["the BMP is cut short", Buffer.from("BM6")],
  ["not in a known image format", Buffer.alloc(1)],
])("the error says: %s", (message, bytes) => {
  expect(() => decodeImage(bytes)).toThrow(message);
});

test("a damaged or cut file gives an image or is refused", () => {
  const file = fc.constantFrom(...LAYOUTS).chain(([colorType, depth]) => anyPng(colorType, depth));
  fc.assert(
    fc.property(file, fc.array(fc.tuple(fc.nat(), fc.nat(255))), fc.nat(40), (bytes, changes, cut) => {
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      try {
        return decodeImage(bytes.subarray(0, bytes.length - cut)).pixels.length > 0;
      } catch (error) {
        return error instanceof IllegalArgumentException;
      }
    }),
    { ...seeded, numRuns: 1000 },
  );
});
