import { notNull } from "../../../api/cldc/arguments.ts";
import { IOException } from "../../../api/cldc/io/exceptions.ts";
import type { InputStream } from "../../../api/cldc/io/InputStream.ts";
import { IllegalArgumentException } from "../../../api/cldc/lang/exceptions.ts";
import type { HostTable } from "../../host/HostTable.ts";
import type { Long } from "../../runtime/longs.ts";
import { type CharsetName, charsetAfter, countUnfinished, decodeText, findCharset } from "./charsets.ts";
import { checkRange } from "./checkRange.ts";

const SKIP_CHUNK = 8192;
const MAX_BYTES_PER_CHAR = 3;

abstract class Reader {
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
      const read = this.read(chars, 0, Math.min(Number(count) - skipped, chars.length));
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

export class InputStreamReader extends Reader {
  private input: InputStream | null;
  private charset: CharsetName;
  /** The start of a character whose other bytes have not been read. */
  private unfinished = new Int8Array(0);
  /** Decoded, but more than was asked for, as the second half of a surrogate pair can be. */
  private surplus = "";
  private atMark = { surplus: this.surplus, unfinished: this.unfinished };

  constructor(input: InputStream, charsetName?: string) {
    super(input);
    this.input = input;
    this.charset = findCharset(charsetName);
  }

  /** Games ignore the count, so this goes on for as long as the stream gives all that it is asked for. */
  read(chars: Uint16Array, offset: number, length: number): number {
    const input = this.source();
    checkRange(chars, offset, length);
    for (let isFlowing = true; this.surplus.length < length && (isFlowing || !this.surplus); ) {
      // Each character takes a byte at least, so this never reads ahead.
      const wanted = length - this.surplus.length;
      const count = this.decodeMore(input, wanted);
      if (count <= 0 && !this.surplus) return count;
      isFlowing = count === wanted;
    }
    const count = Math.min(length, this.surplus.length);
    for (let at = 0; at < count; at++) chars[offset + at] = this.surplus.charCodeAt(at);
    this.surplus = this.surplus.slice(count);
    return count;
  }

  ready(): boolean {
    return this.source().available() > 0 || this.surplus !== "";
  }

  /** Unlike Java SE's, a phone's reader can go back if its stream can. */
  markSupported(): boolean {
    return this.input?.markSupported() ?? false;
  }

  mark(readAheadLimit: number): void {
    if (!this.source().markSupported()) super.mark(readAheadLimit);
    this.source().mark(Math.min(readAheadLimit * MAX_BYTES_PER_CHAR, 2 ** 31 - 1));
    this.atMark = { surplus: this.surplus, unfinished: this.unfinished };
  }

  reset(): void {
    this.source().reset();
    Object.assign(this, this.atMark);
  }

  close(): void {
    this.input?.close();
    this.input = null;
  }

  private decodeMore(input: InputStream, wanted: number): number {
    const held = this.unfinished.length;
    const buffer = new Int8Array(held + wanted);
    buffer.set(this.unfinished);
    const count = input.read(buffer, held, wanted);
    const bytes = buffer.subarray(0, held + Math.max(count, 0));
    const whole = bytes.subarray(0, bytes.length - (count < 0 ? 0 : countUnfinished(bytes, this.charset)));
    this.surplus += decodeText(whole, this.charset);
    this.charset = charsetAfter(whole, this.charset);
    this.unfinished = bytes.slice(whole.length);
    return count;
  }

  private source(): InputStream {
    if (!this.input) throw new IOException("Stream closed");
    return this.input;
  }
}

const READ = "int read(char[], int, int)";
const POSITIONING = ["boolean ready()", "boolean markSupported()", "void mark(int)", "void reset()"];

export const READERS: readonly HostTable[] = [
  {
    name: "java/io/Reader",
    isAbstract: true,
    host: Reader,
    members: ["new()", "new(Object)", "long skip(long)", ...POSITIONING],
    overridable: [READ, "void close()"],
    natives: {
      "int read()": (self: Reader) => {
        const one = new Uint16Array(1);
        return self.read(one, 0, 1) < 0 ? -1 : one[0];
      },
      "int read(char[])": (self: Reader, chars: Uint16Array) => self.read(chars, 0, notNull(chars, "the array").length),
    },
    fields: ["Object lock"],
  },
  {
    name: "java/io/InputStreamReader",
    host: InputStreamReader,
    extends: "Reader",
    members: ["new(InputStream)", "new(InputStream, String)", READ, ...POSITIONING, "void close()"],
  },
];
