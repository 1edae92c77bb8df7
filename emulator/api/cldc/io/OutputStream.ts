import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { once } from "../../../kernel/journal.ts";
import { arrayRange, type ByteArray } from "./InputStream.ts";

/**
 * Java's three `write` methods are one method here. A subclass takes a single byte when `write` is given a number, and
 * may pass any other call on to `super.write`.
 */
export abstract class OutputStream {
  write(b: number | ByteArray, off?: number, len?: number): void {
    if (typeof b === "number") throw new TypeError(`${this.constructor.name} must override write() to take a byte`);
    for (const byte of arrayRange(b, off, len)) once(() => this.write(byte));
  }

  flush(): void {}

  close(): void {}
}

declare({
  host: OutputStream,
  java: `abstract class java.io.OutputStream @waits
    new()
    abstract void write(int) throws IOException @overridable
    void write(byte[], int, int) throws IOException @overridable
    void flush() throws IOException @overridable
    void close() throws IOException @overridable`,
  natives: {
    "void write(byte[]) throws IOException": (self: OutputStream, b: Int8Array) =>
      self.write(b, 0, notNull(b, "the array").length),
  },
});
