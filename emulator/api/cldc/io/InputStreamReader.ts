import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { once } from "../../../kernel/journal.ts";
import { readAscii } from "./ByteArrayInputStream.ts";
import {
  type CharsetName,
  charsetAfter,
  countUnfinished,
  decodeAscii,
  decodeText,
  findCharset,
  keepsAscii,
} from "./charsets.ts";
import { checkRange } from "./checkRange.ts";
import { IOException } from "./exceptions.ts";
import type { InputStream } from "./InputStream.ts";
import { Reader } from "./Reader.ts";

const MAX_BYTES_PER_CHAR = 3;

export class InputStreamReader extends Reader {
  private input: InputStream | null;
  charset: CharsetName;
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
    let held = once(() => this.surplus.length);
    for (let isFlowing = true; held < length && (isFlowing || held === 0); ) {
      // Each character takes a byte at least, so this never reads ahead.
      const wanted = length - held;
      const count = once(() => this.decodeMore(input, wanted));
      held = once(() => this.surplus.length);
      if (count <= 0 && held === 0) return count;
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
    // Games read their texts a character at a time, which the arrays below would make many times slower.
    const ascii = wanted === 1 && held === 0 && keepsAscii(this.charset) ? readAscii(input) : undefined;
    if (ascii !== undefined) {
      this.surplus += decodeAscii(ascii);
      return 1;
    }
    const buffer = once(() => new Int8Array(held + wanted));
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

declare({
  host: InputStreamReader,
  java: `class java.io.InputStreamReader extends Reader @waits
    new(InputStream)
    new(InputStream, String) throws UnsupportedEncodingException
    int read(char[], int, int) throws IOException
    boolean ready() throws IOException
    boolean markSupported()
    void mark(int) throws IOException
    void reset() throws IOException
    void close() throws IOException`,
  saved: {
    version: 1,
    fields: {
      input: "InputStream|null",
      charset: "string",
      unfinished: "Int8Array",
      surplus: "string",
      atMark: { surplus: "string", unfinished: "Int8Array" },
    },
    check: ({ charset }) => findCharset(charset) === charset,
  },
});
