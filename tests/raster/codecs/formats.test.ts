import { readdirSync, readFileSync } from "node:fs";
import { IllegalArgumentException, Image, IOException } from "candybar/midp";
import fc from "fast-check";
import { expect, test } from "vitest";
import { onPhone } from "../../support/phone.ts";
import { decodeImage, seeded } from "../pictures.ts";

/** ImageMagick made each file, and the PNG beside it shows how ImageMagick reads it. */
const FOLDER = "tests/fixtures/images";
const FILES = readdirSync(FOLDER).filter((name) => !name.endsWith(".png"));
const read = (name) => readFileSync(`${FOLDER}/${name}`);
const pixelsOf = (bytes) => [...decodeImage(bytes).pixels];

function difference(a, b) {
  if (a >>> 24 === 0 && b >>> 24 === 0) return 0;
  return Math.max(...[0, 8, 16, 24].map((shift) => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255))));
}

test.each(FILES)("%s decodes as ImageMagick does", (name) => {
  const [actual, expected] = [name, `${name}.png`].map((file) => decodeImage(read(file)));
  expect([actual.width, actual.height]).toEqual([expected.width, expected.height]);
  const worst = Math.max(...actual.pixels.map((pixel, at) => difference(pixel, expected.pixels[at])));
  expect(worst).toBeLessThanOrEqual(name.endsWith(".jpg") ? 8 : name === "16-bit.bmp" ? 1 : 0);
});

test.each(FILES)("%s, damaged, either decodes or is refused", (name) => {
  const file = read(name);
  const place = fc.oneof(fc.nat(64), fc.nat(file.length - 1));
  const edits = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(edits, fc.option(place, { freq: 2, nil: undefined }), (changes, length) => {
      const bytes = Uint8Array.from(file);
      for (const [at, byte] of changes) bytes[at] = byte;
      try {
        const { width, height, pixels } = decodeImage(bytes.subarray(0, length));
        return pixels.length > 0 && pixels.length === width * height;
      } catch (error) {
        return error instanceof IllegalArgumentException;
      }
    }),
    { ...seeded, numRuns: 100 },
  );
});

test.each(["baseline.jpg", "plain.gif", "rle8.bmp"])("half of %s raises what its source calls for", (name) => {
  const half = read(name).subarray(0, read(name).length >> 1);
  onPhone(
    () => {
      expect(Image.createImage("/misnamed.png").getWidth()).toBe(37);
      expect(() => Image.createImage("/half")).toThrow(IOException);
      expect(() => Image.createImage(half, 0, half.length)).toThrow(IllegalArgumentException);
    },
    { resources: { "/half": half, "/misnamed.png": read(name) } },
  );
});

test.each([
  ["baseline.jpg", (file) => file.indexOf("ffc0", 0, "hex") + 5, "7f007f00"],
  ["plain.gif", () => 6, "007f007f"],
  ["24-bit.bmp", () => 18, "0000007f0000007f"],
])("%s is refused when it claims too many pixels", (name, placeIn, size) => {
  const file = read(name);
  file.write(size, placeIn(file), "hex");
  expect(() => decodeImage(file)).toThrow("the limit is 4194304 pixels");
});

test.each([
  ["baseline.jpg", 2],
  ["plain.gif", 1],
])("%s needs no end marker", (name, length) => {
  expect(pixelsOf(read(name).subarray(0, -length))).toEqual(pixelsOf(read(name)));
});

test("a GIF code that is not in the table yet is refused", () => {
  const file = Buffer.from(
    "474946383961 0400 0400 800000 000000ffffff 2c 0000 0000 0400 0400 00 02 02 c401 00".replaceAll(" ", ""),
    "hex",
  );
  expect(() => decodeImage(file)).toThrow("the GIF is damaged");
});

test("a BMP with a negative height is stored from the top down", () => {
  const file = read("24-bit.bmp");
  const lastRow = pixelsOf(file).slice(-37);
  file.writeInt32LE(-21, 22);
  expect(pixelsOf(file).slice(0, 37)).toEqual(lastRow);
});

test("RLE4 has runs, literal stretches and jumps", () => {
  const header = read("4-bit.bmp").subarray(0, 118);
  header.writeInt32LE(7, 18);
  header.writeInt32LE(-2, 22);
  header.writeInt32LE(2, 30);
  for (let index = 0; index < 16; index++) header.writeInt32LE(index, 54 + 4 * index);
  const runs = Buffer.from(["0212", "000534567000", "0000", "00020300", "0389", "0001"].join(""), "hex");
  const indices = pixelsOf(Buffer.concat([header, runs])).map((pixel) => pixel & 15);
  expect(indices.join("")).toBe("1234567" + "0008980");
});
