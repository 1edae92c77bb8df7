import {
  ByteArrayInputStream,
  IndexOutOfBoundsException,
  InputStream,
  IOException,
  NullPointerException,
} from "candybar/midp";
import { describe, expect, test } from "vitest";

/** Gives 3, 2, 1, and then whatever `atEnd` does. */
class Countdown extends InputStream {
  next = 3;
  constructor(readonly atEnd = () => -1) {
    super();
  }
  read(...range) {
    if (range.length > 0) return super.read(...range);
    return this.next > 0 ? this.next-- : this.atEnd();
  }
}

describe.each([
  ["a subclass of InputStream", () => new Countdown()],
  ["ByteArrayInputStream", () => new ByteArrayInputStream(Int8Array.of(9, 3, 2, 1, 9), 1, 3)],
])("%s", (_, open) => {
  test("fills as much of an array as it can, then gives -1", () => {
    const stream = open();
    const bytes = new Int8Array(4);
    expect([stream.read(bytes, 3, 1), stream.read(bytes, 0, 0), stream.read(bytes), stream.read(bytes)]).toEqual([
      1, 0, 2, -1,
    ]);
    expect([...bytes]).toEqual([2, 1, 0, 3]);
  });

  test("skips forwards only, and no further than the end", () => {
    const stream = open();
    expect([stream.skip(-1), stream.skip(1), stream.read(), stream.skip(5n), stream.read()]).toEqual([0, 1, 2, 1, -1]);
  });

  test("refuses a null array and a bad range", () => {
    expect(() => open().read(null)).toThrow(NullPointerException);
    expect(() => open().read(new Int8Array(2), 1, 2)).toThrow(IndexOutOfBoundsException);
  });
});

test("a failure part-way through a read keeps the bytes before it", () => {
  const stream = new Countdown(() => {
    throw new IOException("cut off");
  });
  expect(stream.read(new Int8Array(9))).toBe(3);
  expect(() => stream.read(new Int8Array(9))).toThrow("cut off");
});

test("InputStream has no mark", () => {
  expect(new Countdown().markSupported()).toBe(false);
  expect(() => new Countdown().reset()).toThrow(IOException);
});

test("ByteArrayInputStream gives unsigned bytes and goes back to its mark", () => {
  const stream = new ByteArrayInputStream(Int8Array.of(1, -1, 2));
  stream.read();
  stream.mark(0);
  expect([stream.read(), stream.available()]).toEqual([255, 1]);
  stream.reset();
  expect([stream.available(), stream.read()]).toEqual([2, 255]);
});
