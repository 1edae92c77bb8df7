import { ByteArrayInputStream, DataInputStream, Image } from "candybar/midp";
import { expect, test } from "vitest";
import { pngFile } from "../../../raster/codecs/pngFiles.ts";
import { onPhone } from "../../../support/phone.ts";

const FILE = pngFile({ width: 3, height: 1, rows: [0, 1, 2, 3] });
const PADDED = new Int8Array([9, 9, ...FILE, 9]);

test.each([
  ["alone", (stream) => stream],
  ["in a DataInputStream", (stream) => new DataInputStream(stream)],
])("an image takes all that is left of a ByteArrayInputStream %s", (_, wrap) => {
  onPhone(() => {
    const stream = new ByteArrayInputStream(PADDED, 1, 1 + FILE.length);
    stream.read();
    expect(Image.createImage(wrap(stream)).getWidth()).toBe(3);
    expect([stream.available(), stream.read()]).toEqual([0, -1]);
  });
});

test("an image is read through a subclass's own `read`", () => {
  class Unscrambling extends ByteArrayInputStream {
    read() {
      const byte = super.read();
      return byte < 0 ? byte : byte ^ 0x55;
    }
  }
  const scrambled = new Int8Array(FILE).map((byte) => byte ^ 0x55);
  expect(onPhone(() => Image.createImage(new Unscrambling(scrambled)).getWidth())).toBe(3);
});
