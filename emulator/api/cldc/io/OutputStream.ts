import { arrayRange, type ByteArray } from "./InputStream.ts";

/**
 * Java's three `write` methods are one method here. A subclass takes a single byte when `write` is given a number, and
 * may pass any other call on to `super.write`.
 */
export abstract class OutputStream {
  write(b: number | ByteArray, off?: number, len?: number): void {
    if (typeof b === "number") throw new TypeError(`${this.constructor.name} must override write() to take a byte`);
    for (const byte of arrayRange(b, off, len)) this.write(byte);
  }

  flush(): void {}

  close(): void {}
}
