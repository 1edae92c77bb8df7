import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { cpu } from "../../../jvm/runtime/cpu.ts";
import { System } from "../lang/System.ts";
import { overloads, SPELLINGS, type Spelling } from "../lang/text/spellings.ts";
import { decodeText, encodeText } from "./charsets.ts";
import { IOException } from "./exceptions.ts";
import { arrayRange, type ByteArray } from "./InputStream.ts";
import { OutputStream } from "./OutputStream.ts";

/** It never throws an `IOException`, but remembers that there was one. */
export class PrintStream extends OutputStream {
  private output: OutputStream | null;
  private hasFailed = false;

  constructor(output: OutputStream) {
    super();
    this.output = notNull(output, "the stream to print to");
  }

  printText(text: string): void {
    const bytes = encodeText(text);
    this.write(bytes, 0, bytes.length);
  }

  write(b: number | ByteArray, off?: number, len?: number): void {
    this.attempt((output) => output.write(b, off, len));
  }

  flush(): void {
    this.attempt((output) => output.flush());
  }

  close(): void {
    if (this.output) this.attempt((output) => output.close());
    this.output = null;
  }

  checkError(): boolean {
    if (this.output) this.flush();
    return this.hasFailed;
  }

  setError(): void {
    this.hasFailed = true;
  }

  private attempt(action: (output: OutputStream) => void): void {
    try {
      if (this.output) action(this.output);
      else this.hasFailed = true;
    } catch (error) {
      if (!(error instanceof IOException)) throw error;
      this.hasFailed = true;
    }
  }
}

class TraceStream extends OutputStream {
  write(b: number | ByteArray, off?: number, len?: number): void {
    trace(decodeText(typeof b === "number" ? Int8Array.of(b) : arrayRange(b, off, len)));
  }
}

/** Every phone shares it, so it cannot be closed. Text is not encoded, so the trace shows any language. */
class StandardOut extends PrintStream {
  printText(text: string): void {
    trace(text);
  }

  close(): void {}

  setError(): void {}
}

export const STANDARD_OUT: PrintStream = new StandardOut(new TraceStream());
Object.freeze(STANDARD_OUT);

function trace(text: string): void {
  cpu.settle();
  System.out.print(text);
}

const { "char[], int, int": _, ...PRINTABLE } = { ...SPELLINGS, String: SPELLINGS.Object };

function printing(name: string, ending: string) {
  const print = (spell: Spelling) => (self: PrintStream, value: unknown) => self.printText(spell(value) + ending);
  return overloads(PRINTABLE, (type) => `void ${name}(${type})`, print);
}

declare({
  host: PrintStream,
  java: `class java.io.PrintStream extends OutputStream @waits
    new(OutputStream)
    void write(int)
    void write(byte[], int, int)
    void flush()
    void close()
    boolean checkError()
    protected void setError()`,
  natives: {
    ...printing("print", ""),
    ...printing("println", "\n"),
    "void println()": (self: PrintStream) => self.printText("\n"),
  },
  saved: { version: 1, fields: { output: "OutputStream|null", hasFailed: "boolean" } },
});
