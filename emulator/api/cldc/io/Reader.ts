import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import type { Long } from "../../../jvm/runtime/longs.ts";
import { once } from "../../../kernel/journal.ts";
import { IOException } from "./exceptions.ts";

const SKIP_CHUNK = 8192;

export abstract class Reader {
  lock: unknown;

  constructor(lock?: unknown) {
    this.lock = lock === undefined ? this : notNull(lock, "the lock");
  }

  /** Java's other ways to read all come down to this one. */
  abstract read(chars: Uint16Array, offset: number, length: number): number;

  skip(count: Long): number {
    if (count < 0) throw new IllegalArgumentException("skip value is negative");
    const chars = new Uint16Array(Math.min(Number(count), SKIP_CHUNK));
    let skipped = 0;
    while (skipped < count) {
      const read = once(() => this.read(chars, 0, Math.min(Number(count) - skipped, chars.length)));
      if (read < 0) break;
      skipped += read;
    }
    return skipped;
  }

  ready(): boolean {
    return false;
  }

  markSupported(): boolean {
    return false;
  }

  mark(_readAheadLimit: number): void {
    throw new IOException("mark() not supported");
  }

  reset(): void {
    throw new IOException("reset() not supported");
  }
}

declare({
  host: Reader,
  java: `abstract class java.io.Reader @waits
    protected Object lock
    protected new()
    protected new(Object)
    long skip(long) throws IOException
    boolean ready() throws IOException
    boolean markSupported()
    void mark(int) throws IOException
    void reset() throws IOException
    abstract int read(char[], int, int) throws IOException @overridable
    abstract void close() throws IOException @overridable`,
  natives: {
    "int read() throws IOException": (self: Reader) => {
      const one = once(() => new Uint16Array(1));
      return self.read(one, 0, 1) < 0 ? -1 : one[0];
    },
    "int read(char[]) throws IOException": (self: Reader, chars: Uint16Array) =>
      self.read(chars, 0, notNull(chars, "the array").length),
  },
  saved: { version: 1, fields: { lock: "Object|null" } },
});
