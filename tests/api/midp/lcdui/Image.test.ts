import {
  ArrayIndexOutOfBoundsException,
  ByteArrayInputStream,
  IllegalArgumentException,
  IllegalStateException,
  Image,
  IOException,
  NullPointerException,
  OutOfMemoryError,
} from "candybar/midp";
import { expect, test } from "vitest";
import { chunk, pngFile } from "../../../raster/codecs/pngFiles.ts";
import { onPhone } from "../../../support/phone.ts";
import { argbOf, drawn, lettered, letters, phoneTest, TRANSFORMED, withScreen } from "./images.ts";

const png = pngFile({
  width: 3,
  height: 1,
  colorType: 3,
  rows: [0, 0, 1, 2],
  chunks: [chunk("PLTE", [1, 2, 3, 4, 5, 6, 7, 8, 9]), chunk("tRNS", [0, 0x80])],
});
const resources = { "/sprite.png": png, "/broken.png": png.subarray(0, 30) };

phoneTest("a new image is white and mutable", () => {
  const image = Image.createImage(2, 1);
  expect([image.isMutable(), ...argbOf(image)]).toEqual([true, 0xffffffff, 0xffffffff]);
});

phoneTest(
  "a PNG loads by name, from bytes that end with their array, and from a stream",
  () => {
    const padded = Int8Array.of(0, 0, ...png);
    for (const image of [
      Image.createImage("/sprite.png"),
      Image.createImage(padded, 2, png.length),
      Image.createImage(new ByteArrayInputStream(png)),
    ]) {
      expect([image.isMutable(), ...argbOf(image)]).toEqual([false, 0x00010203, 0x80040506, 0xff070809]);
    }
  },
  { resources, ...withScreen({ alphaLevels: 256 }) },
);

phoneTest("a phone that cannot blend makes half-clear pixels clear", () => {
  expect(argbOf(Image.createImage(png, 0, png.length)).map((argb) => argb >>> 24)).toEqual([0, 0, 255]);
});

phoneTest("a palette may be changed in memory without mending its checksum", () => {
  const patched = Buffer.from(png);
  patched[png.indexOf("PLTE") + 10] = 0xaa;
  expect(argbOf(Image.createImage(patched, 0, patched.length))[2]).toBe(0xffaa0809);
});

phoneTest("copies share no pixels with their source", () => {
  const pixels = Int32Array.of(-1, -1);
  const copies = [Image.createRGBImage(pixels, 2, 1, true)];
  pixels.fill(0);
  drawn(2, 1, (g, image) => {
    copies.push(Image.createImage(image), Image.createImage(image, 0, 0, 2, 1, 0));
    g.fillRect(0, 0, 2, 1);
  });
  expect(copies.map((copy) => [letters(copy), copy.isMutable()])).toEqual(Array(3).fill(["..", false]));
});

phoneTest("a region is cut with each transform, and keeps its transparency", () => {
  const sheet = lettered("xab", "xcd", "xef");
  for (const [, transform, result] of TRANSFORMED)
    expect(letters(Image.createImage(sheet, 1, 0, 2, 3, transform))).toBe(result);
  const keyed = Image.createImage(Image.createRGBImage([0, 0xff000000], 2, 1, true), 0, 0, 2, 1, 2);
  expect(letters(drawn(2, 1, (g) => g.drawImage(keyed, 0, 0, 0)))).toBe("#.");
});

phoneTest("getRGB obeys offset and a negative scan length, and writes nothing if it fails", () => {
  const image = lettered("abc", "def");
  const pixels = Array(6).fill(45);
  expect(() => image.getRGB(pixels, 0, 5, 0, 0, 2, 2)).toThrow(ArrayIndexOutOfBoundsException);
  image.getRGB(pixels, 99, 0, 0, 0, 0, 2);
  image.getRGB(pixels, 4, -3, 1, 0, 2, 2);
  expect(String.fromCharCode(...pixels)).toBe("-ef-bc");
});

test.each([
  ["a missing resource", IOException, () => Image.createImage("/0.png")],
  ["a broken resource", IOException, () => Image.createImage("/broken.png")],
  ["a broken stream", IOException, () => Image.createImage(new ByteArrayInputStream(png, 0, 30))],
  ["broken bytes", IllegalArgumentException, () => Image.createImage(png, 0, 30)],
  ["bytes past the array", ArrayIndexOutOfBoundsException, () => Image.createImage(png, 1, png.length)],
  ["a null source", NullPointerException, () => Image.createImage(null)],
  ["a zero size", IllegalArgumentException, () => Image.createImage(0, 1)],
  ["a vast size", OutOfMemoryError, () => Image.createImage(2 ** 30, 2 ** 30)],
  ["an empty region", IllegalArgumentException, () => Image.createImage(lettered("a"), 0, 0, 0, 1, 0)],
  ["a region outside", IllegalArgumentException, () => Image.createImage(lettered("a"), 0, 1, 1, 1, 0)],
  ["an unknown transform", IllegalArgumentException, () => Image.createImage(lettered("a"), 0, 0, 1, 1, -1)],
  ["null pixels", NullPointerException, () => Image.createRGBImage(null, 1, 1, true)],
  ["too few pixels", ArrayIndexOutOfBoundsException, () => Image.createRGBImage([0], 65536, 65536, true)],
  ["drawing on an immutable image", IllegalStateException, () => lettered("a").getGraphics()],
  ["reading outside", IllegalArgumentException, () => lettered("a").getRGB([0], 0, 1, -1, 0, 1, 1)],
  ["overlapping rows", IllegalArgumentException, () => lettered("ab").getRGB([0, 0], 0, 1, 0, 0, 2, 1)],
])("%s throws the exception that games expect", (_, error, call) => {
  expect(() => onPhone(call, { resources })).toThrow(error);
});
