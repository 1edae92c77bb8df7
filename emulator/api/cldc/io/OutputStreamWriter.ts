import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { once } from "../../../kernel/journal.ts";
import { fromChars } from "../lang/text/text.ts";
import { type CharsetName, charsetAfter, encodeText, findCharset } from "./charsets.ts";
import { checkRange } from "./checkRange.ts";
import { IOException } from "./exceptions.ts";
import type { ByteArray } from "./InputStream.ts";
import type { OutputStream } from "./OutputStream.ts";
import { type Characters, Writer } from "./Writer.ts";

/** As on a phone, it has no buffer: a game that forgets to flush loses nothing. */
export class OutputStreamWriter extends Writer {
  private output: OutputStream | null;
  charset: CharsetName;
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
    this.send(once(() => this.holdBackUnfinished(typeof part === "string" ? part : fromChars(part))));
  }

  flush(): void {
    this.target().flush();
  }

  close(): void {
    if (!this.output) return;
    once(() => this.send(this.unfinished));
    once(() => this.target().flush());
    this.output.close();
    this.output = null;
  }

  private holdBackUnfinished(addition: string): string {
    const text = this.unfinished + addition;
    this.unfinished = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
    return text.slice(0, text.length - this.unfinished.length);
  }

  private send(text: string): void {
    const output = this.target();
    const bytes = once(() => this.encode(text));
    if (bytes.length > 0) output.write(bytes, 0, bytes.length);
  }

  private encode(text: string): ByteArray {
    const bytes = encodeText(text, this.charset);
    this.charset = charsetAfter(bytes, this.charset);
    return bytes;
  }

  private target(): OutputStream {
    if (!this.output) throw new IOException("Stream closed");
    return this.output;
  }
}

declare({
  host: OutputStreamWriter,
  java: `class java.io.OutputStreamWriter extends Writer @waits
    new(OutputStream)
    new(OutputStream, String) throws UnsupportedEncodingException
    void write(char[], int, int) throws IOException
    void write(String, int, int) throws IOException
    void flush() throws IOException
    void close() throws IOException`,
  saved: {
    version: 1,
    fields: { output: "OutputStream|null", charset: "string", unfinished: "string" },
    check: ({ charset }) => findCharset(charset) === charset,
  },
});
