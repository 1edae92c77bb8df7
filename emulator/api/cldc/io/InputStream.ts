import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IndexOutOfBoundsException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { once } from "../../../kernel/journal.ts";
import { charge } from "../../../kernel/work.ts";
import { asInt, asLong } from "../arguments.ts";
import { IOException } from "./exceptions.ts";

/** Java's byte[]. */
export type ByteArray = Int8Array | Uint8Array;

/**
 * Java's three `read` methods are one method here. A subclass gives the next byte when `read` has no arguments, and
 * may pass any other call on to `super.read`.
 */
export abstract class InputStream {
  /** The next byte from 0 to 255, or with an array, how many bytes were put in it. At the end of the stream, -1. */
  read(b?: ByteArray, off?: number, len?: number): number {
    if (b === undefined) throw new TypeError(`${this.constructor.name} must override read() to give its next byte`);
    const target = arrayRange(b, off, len);
    let count = 0;
    try {
      for (; count < target.length; count++) {
        const byte = once(() => this.read());
        if (byte < 0) return count || -1;
        target[count] = byte;
      }
    } catch (error) {
      if (count === 0 || !(error instanceof IOException)) throw error;
    }
    charge("byte", count);
    return count;
  }

  skip(n: number | bigint): number {
    const wanted = asLong(n, "InputStream.skip");
    let skipped = 0;
    while (skipped < wanted && once(() => this.read()) >= 0) skipped++;
    charge("byte", skipped);
    return skipped;
  }

  available(): number {
    return 0;
  }

  close(): void {}

  mark(_readLimit: number): void {}

  reset(): void {
    throw new IOException("this stream does not support mark and reset");
  }

  markSupported(): boolean {
    return false;
  }
}

/** The part of an array that a call of `read` or `write` names. */
export function arrayRange(array: ByteArray, offset = 0, length?: number): ByteArray {
  const size = notNull(array, "the array").length;
  const start = asInt(offset, "A stream");
  const end = length === undefined ? size : start + asInt(length, "A stream");
  if (start < 0 || end < start || end > size) {
    throw new IndexOutOfBoundsException(`${start} to ${end} is not within an array of ${size}`);
  }
  return array.subarray(start, end);
}

declare({
  host: InputStream,
  java: `abstract class java.io.InputStream @waits
    new()
    abstract int read() throws IOException @overridable
    int read(byte[], int, int) throws IOException @overridable
    long skip(long) throws IOException @overridable
    int available() throws IOException @overridable
    void mark(int) @overridable
    void reset() throws IOException @overridable
    boolean markSupported() @overridable
    void close() throws IOException @overridable`,
  natives: {
    "int read(byte[]) throws IOException": (self: InputStream, b: Int8Array) =>
      self.read(b, 0, notNull(b, "the array").length),
  },
});
