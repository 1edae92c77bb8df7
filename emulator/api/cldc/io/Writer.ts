import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { AbstractMethodError } from "../../../jvm/lang/errors.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { toChars } from "../lang/text/text.ts";
import { checkRange } from "./checkRange.ts";

export type Characters = Uint16Array | string;

export abstract class Writer {
  lock: unknown;

  constructor(lock?: unknown) {
    this.lock = lock === undefined ? this : notNull(lock, "the lock");
  }

  /** A subclass takes arrays, and may leave strings to this. */
  write(chars: Characters, offset: number, length: number): void {
    checkRange(chars, offset, length);
    if (typeof chars !== "string") throw new AbstractMethodError("java.io.Writer.write([CII)V");
    this.write(toChars(chars.slice(offset, offset + length)), 0, length);
  }
}

const writeAll = (self: Writer, chars: Characters) => self.write(chars, 0, notNull(chars, "the characters").length);

declare({
  host: Writer,
  java: `abstract class java.io.Writer @waits
    protected Object lock
    protected new()
    protected new(Object)
    abstract void write(char[], int, int) throws IOException @overridable
    void write(String, int, int) throws IOException @overridable
    abstract void flush() throws IOException @overridable
    abstract void close() throws IOException @overridable`,
  natives: {
    "void write(int) throws IOException": (self: Writer, char: number) => self.write(Uint16Array.of(char), 0, 1),
    "void write(char[]) throws IOException": writeAll,
    "void write(String) throws IOException": writeAll,
  },
  saved: { version: 1, fields: { lock: "Object|null" } },
});
