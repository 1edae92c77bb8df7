import { ByteArrayInputStream } from "candybar/midp";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeText, encodeText } from "../../../../emulator/api/cldc/io/charsets.ts";
import { InputStreamReader } from "../../../../emulator/api/cldc/io/InputStreamReader.ts";

const CHARSETS = ["ISO-8859-1", "US-ASCII", "UTF-8", "UTF-16", "UTF-16BE", "UTF-16LE", "windows-1251", "GBK"];

function take(reader, length) {
  const chars = new Uint16Array(length);
  return String.fromCharCode(...chars.subarray(0, Math.max(reader.read(chars, 0, length), 0)));
}

test.each(CHARSETS)("any bytes read in pieces as %s give what they do whole", (charset) => {
  const property = fc.property(fc.int8Array({ maxLength: 24 }), fc.integer({ min: 1, max: 5 }), (bytes, size) => {
    const reader = new InputStreamReader(new ByteArrayInputStream(bytes), charset);
    let text = "";
    for (let piece = take(reader, size); piece; piece = take(reader, size)) text += piece;
    expect(text).toBe(decodeText(bytes, charset));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each(["UTF-8", "UTF-16LE", "GBK"])("a reader of %s takes no more bytes than it needs", (charset) => {
  const stream = new ByteArrayInputStream(encodeText("a中Ж文b", charset));
  expect(take(new InputStreamReader(stream, charset), 3)).toBe("a中Ж");
  expect(stream.available()).toBe(encodeText("文b", charset).length);
});

test("a reader goes back to its mark, even in the middle of a surrogate pair", () => {
  const reader = new InputStreamReader(new ByteArrayInputStream(encodeText("😀ab", "UTF-8")), "UTF-8");
  take(reader, 1);
  reader.mark(9);
  take(reader, 2);
  reader.reset();
  expect(take(reader, 9)).toBe("\ude00ab");
});

test("the default charset turns every byte into the character of the same code, and back", () => {
  const codes = Array.from({ length: 256 }, (_, code) => code);
  expect(decodeText(new Int8Array(codes))).toBe(String.fromCharCode(...codes));
  expect(encodeText(String.fromCharCode(...codes))).toEqual(new Int8Array(codes));
});
