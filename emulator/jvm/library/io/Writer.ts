import { notNull } from "../../../api/cldc/arguments.ts";
import { IOException } from "../../../api/cldc/io/exceptions.ts";
import type { OutputStream } from "../../../api/cldc/io/OutputStream.ts";
import { AbstractMethodError } from "../../errors.ts";
import type { HostTable } from "../../host/HostTable.ts";
import { fromChars, toChars } from "../lang/text.ts";
import { type CharsetName, charsetAfter, encodeText, findCharset } from "./charsets.ts";
import { checkRange } from "./checkRange.ts";
import { ENDINGS } from "./streams.ts";

type Characters = Uint16Array | string;

abstract class Writer {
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

/** As on a phone, it has no buffer: a game that forgets to flush loses nothing. */
class OutputStreamWriter extends Writer {
  private output: OutputStream | null;
  private charset: CharsetName;
  /** The first half of a surrogate pair waits here for the second. */
  private unfinished = "";

  constructor(output: OutputStream, charsetName?: string) {
    super(output);
    this.output = output;
    this.charset = findCharset(charsetName);
  }

  write(chars: Characters, offset: number, length: number): void {
    checkRange(chars, offset, length);
    const part = chars.slice(offset, offset + length);
    const text = this.unfinished + (typeof part === "string" ? part : fromChars(part));
    this.unfinished = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
    this.send(text.slice(0, text.length - this.unfinished.length));
  }

  flush(): void {
    this.target().flush();
  }

  close(): void {
    if (!this.output) return;
    this.send(this.unfinished);
    this.output.flush();
    this.output.close();
    this.output = null;
  }

  private send(text: string): void {
    const output = this.target();
    const bytes = encodeText(text, this.charset);
    this.charset = charsetAfter(bytes, this.charset);
    if (bytes.length > 0) output.write(bytes, 0, bytes.length);
  }

  private target(): OutputStream {
    if (!this.output) throw new IOException("Stream closed");
    return this.output;
  }
}

const WRITES = ["void write(char[], int, int)", "void write(String, int, int)"];
const writeAll = (self: Writer, chars: Characters) => self.write(chars, 0, notNull(chars, "the characters").length);

export const WRITERS: readonly HostTable[] = [
  {
    name: "java/io/Writer",
    isAbstract: true,
    host: Writer,
    members: ["new()", "new(Object)"],
    overridable: [...WRITES, ...ENDINGS],
    natives: {
      "void write(int)": (self: Writer, char: number) => self.write(Uint16Array.of(char), 0, 1),
      "void write(char[])": writeAll,
      "void write(String)": writeAll,
    },
    fields: ["Object lock"],
  },
  {
    name: "java/io/OutputStreamWriter",
    host: OutputStreamWriter,
    extends: "Writer",
    members: ["new(OutputStream)", "new(OutputStream, String)", ...WRITES, ...ENDINGS],
  },
];
