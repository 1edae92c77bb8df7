import {
  ByteArrayInputStream,
  ByteArrayOutputStream,
  Class,
  DataInputStream,
  DataOutputStream,
  EOFException,
  UTFDataFormatException,
} from "candybar/midp";
import fc from "fast-check";
import { expect, test } from "vitest";
import { onPhone } from "../../support/phone.ts";

function written(write) {
  const bytes = new ByteArrayOutputStream(0);
  write(new DataOutputStream(bytes));
  return bytes.toByteArray();
}

const reading = (bytes) => new DataInputStream(new ByteArrayInputStream(Int8Array.from(bytes)));
const hex = (bytes) => Buffer.from(bytes.buffer).toString("hex");

test.each([
  ["Short", -2, "fffe"],
  ["Int", 0x01020304, "01020304"],
  ["Long", -2n, "fffffffffffffffe"],
  ["Float", 1.5, "3fc00000"],
  ["Double", Number.NaN, "7ff8000000000000"],
  ["UTF", "a\0é\ud800", "000861c080c3a9eda080"],
])("write%s(%s) gives %s", (type, value, expected) => {
  expect(hex(written((out) => out[`write${type}`](value)))).toBe(expected);
});

test("whatever is written reads back, and then the stream is at its end", () => {
  const anyChars = fc.array(fc.nat(0xffff)).map((codes) => String.fromCharCode(...codes));
  const values = {
    Boolean: fc.boolean(),
    Byte: fc.integer({ min: -128, max: 127 }),
    Short: fc.integer({ min: -32768, max: 32767 }),
    Char: fc.nat(0xffff),
    Int: fc.integer(),
    Long: fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n }),
    Float: fc.float(),
    Double: fc.double(),
    UTF: anyChars,
  };
  const item = fc.oneof(...Object.entries(values).map(([type, value]) => fc.tuple(fc.constant(type), value)));
  fc.assert(
    fc.property(fc.array(item), (items) => {
      const input = reading(written((out) => items.map(([type, value]) => out[`write${type}`](value))));
      expect(items.map(([type]) => [type, input[`read${type}`]()])).toEqual(items);
      expect(() => input.readByte()).toThrow(EOFException);
    }),
    { seed: 3 },
  );
});

test("text that is malformed, cut off or too long is refused", () => {
  for (const bytes of [
    [0, 1, 0x80],
    [0, 2, 0xe0, 0x80],
    [0, 2, 0xc3, 0x41],
  ]) {
    expect(() => reading(bytes).readUTF()).toThrow(UTFDataFormatException);
  }
  expect(() => reading([0, 5, 0x41]).readUTF()).toThrow(EOFException);
  expect(() => written((out) => out.writeUTF("é".repeat(40_000)))).toThrow(UTFDataFormatException);
});

test("one read of a resource fills the whole buffer, and a missing resource is null", () => {
  const resources = { "/big.bin": new Uint8Array(40_000).fill(7) };
  onPhone(
    () => {
      const input = new DataInputStream(Class.getResourceAsStream("big.bin"));
      const buffer = new Int8Array(39_000);
      expect([input.skipBytes(900), input.read(buffer), buffer.at(-1), input.available()]).toEqual([
        900, 39_000, 7, 100,
      ]);
      expect(Class.getResourceAsStream("/none")).toBeNull();
    },
    { resources },
  );
});
