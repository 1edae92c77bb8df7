import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { once } from "../../../kernel/journal.ts";
import { charge } from "../../../kernel/work.ts";
import { asLong } from "../../cldc/arguments.ts";
import { IOException } from "../../cldc/io/exceptions.ts";
import { arrayRange, type ByteArray, InputStream } from "../../cldc/io/InputStream.ts";
import { OutputStream } from "../../cldc/io/OutputStream.ts";
import type { Path } from "../../midp/card/names.ts";
import { LOCKS } from "./Locks.ts";
import { VIEW } from "./SuiteView.ts";

const BUFFER_BYTES = 8192;

const closed = () => new IOException("the stream is closed");

export class FileInput extends InputStream {
  isOpen = true;
  private position = 0;
  private marked = 0;
  /** How far it may read before the mark is lost. */
  private markEnd = Infinity;

  constructor(readonly path: Path) {
    super();
    LOCKS.current().add(this);
  }

  read(b?: ByteArray, off?: number, len?: number): number {
    return once(() => {
      if (!this.isOpen) throw closed();
      const target = b === undefined ? new Uint8Array(1) : arrayRange(b, off, len);
      const view = VIEW.current();
      const count = view.card.read(view.file(this.path), this.position, target);
      this.position += count;
      charge("byte", count);
      return count === 0 && target.length > 0 ? -1 : b === undefined ? target[0] : count;
    });
  }

  skip(n: number | bigint): number {
    return once(() => {
      const count = Math.min(Math.max(asLong(n, "InputStream.skip"), 0), this.available());
      this.position += count;
      return count;
    });
  }

  available(): number {
    if (!this.isOpen) throw closed();
    const view = VIEW.current();
    return Math.max(0, view.card.sizeOf(view.file(this.path)) - this.position);
  }

  markSupported(): boolean {
    return true;
  }

  mark(readLimit: number): void {
    this.markEnd = this.position + readLimit;
    this.marked = this.position;
  }

  reset(): void {
    if (!this.isOpen) throw closed();
    if (this.position > this.markEnd) throw new IOException("the stream has read past the limit of its mark");
    this.position = this.marked;
  }

  close(): void {
    this.isOpen = false;
  }
}

/** Small writes wait for `flush`, so that each is not a change for the host to keep. */
export class FileOutput extends OutputStream {
  isOpen = true;
  private readonly buffer = new Int8Array(BUFFER_BYTES);
  private count = 0;

  constructor(
    readonly path: Path,
    private position: number,
  ) {
    super();
    LOCKS.current().add(this);
  }

  write(b: number | ByteArray, off?: number, len?: number): void {
    once(() => {
      if (!this.isOpen) throw closed();
      const bytes = typeof b === "number" ? Int8Array.of(b) : arrayRange(b, off, len);
      charge("byte", bytes.length);
      if (this.count + bytes.length > BUFFER_BYTES) this.flush();
      if (bytes.length > BUFFER_BYTES) return this.store(bytes);
      this.buffer.set(bytes, this.count);
      this.count += bytes.length;
    });
  }

  flush(): void {
    const bytes = this.buffer.subarray(0, this.count);
    this.count = 0;
    if (bytes.length > 0) this.store(bytes);
  }

  close(): void {
    try {
      this.flush();
    } finally {
      this.isOpen = false;
    }
  }

  private store(bytes: ByteArray): void {
    const view = VIEW.current();
    this.position = view.card.write(view.file(this.path), this.position, bytes);
  }
}

const STREAM = { path: "List<string>", isOpen: "boolean", position: "count" };

declare({
  host: FileInput,
  java: "private class candybar.FileInput extends InputStream",
  saved: { version: 1, fields: { ...STREAM, marked: "count", markEnd: "time" } },
});

declare({
  host: FileOutput,
  java: "private class candybar.FileOutput extends OutputStream",
  saved: { version: 1, fields: { ...STREAM, buffer: "Int8Array", count: `0..${BUFFER_BYTES}` } },
});
