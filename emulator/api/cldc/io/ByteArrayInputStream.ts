import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { ArrayIndexOutOfBoundsException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { charge } from "../../../kernel/work.ts";
import { asInt, asLong } from "../arguments.ts";
import { arrayRange, type ByteArray, InputStream } from "./InputStream.ts";

/** The class's protected fields, by their Java names. */
interface StreamState {
  buf: ByteArray;
  pos: number;
  mark: number;
  count: number;
}

const remaining = ({ pos, count }: StreamState) => Math.max(count - pos, 0);

/** Whether it is one of these, which no subclass has changed. */
export const isInMemory = (stream: InputStream): stream is ByteArrayInputStream =>
  stream.constructor === ByteArrayInputStream;

/** What is left of such a stream, as reading it byte by byte would give: in no virtual time. */
export function drain(stream: InputStream, most: number): ByteArray | undefined {
  if (!isInMemory(stream)) return undefined;
  const state = stream[internal];
  const { buf, pos } = state;
  if (pos < 0 || remaining(state) > most) return undefined;
  state.pos += remaining(state);
  return buf.subarray(pos, state.pos);
}

/** Reads one byte as `read` with an array would, if it is ASCII and of such a stream. */
export function readAscii(stream: InputStream): number | undefined {
  if (!isInMemory(stream)) return undefined;
  const state = stream[internal];
  const byte = remaining(state) > 0 ? state.buf[state.pos] : undefined;
  if (byte === undefined || byte & 0x80) return undefined;
  charge("byte", 1);
  state.pos++;
  return byte;
}

export class ByteArrayInputStream extends InputStream {
  /** @internal */
  readonly [internal]: StreamState;

  /** The array is not copied. Until `mark` is called, `reset` goes back to `offset`, as in Java SE. */
  constructor(buf: ByteArray, offset = 0, length?: number) {
    super();
    const size = notNull(buf, "the array").length;
    const pos = asInt(offset, "ByteArrayInputStream");
    const count = length === undefined ? size : Math.min(pos + asInt(length, "ByteArrayInputStream"), size);
    this[internal] = { buf, pos, mark: pos, count };
  }

  override read(b?: ByteArray, off?: number, len?: number): number {
    const state = this[internal];
    const target = b === undefined ? undefined : arrayRange(b, off, len);
    if (remaining(state) === 0) return -1;
    if (state.pos < 0) throw new ArrayIndexOutOfBoundsException(`the stream starts at index ${state.pos}`);
    // A subclass may have let go of it.
    notNull(state.buf, "the stream's array");
    if (!target) return state.buf[state.pos++] & 0xff;
    const count = Math.min(target.length, remaining(state));
    charge("byte", count);
    target.set(state.buf.subarray(state.pos, state.pos + count));
    state.pos += count;
    return count;
  }

  override skip(n: number | bigint): number {
    const state = this[internal];
    const skipped = Math.min(Math.max(asLong(n, "ByteArrayInputStream.skip"), 0), remaining(state));
    state.pos += skipped;
    return skipped;
  }

  override available(): number {
    return remaining(this[internal]);
  }

  override markSupported(): boolean {
    return true;
  }

  override mark(_readAheadLimit: number): void {
    this[internal].mark = this[internal].pos;
  }

  override reset(): void {
    this[internal].pos = this[internal].mark;
  }
}

declare({
  host: ByteArrayInputStream,
  java: `class java.io.ByteArrayInputStream extends InputStream
    protected byte[] buf
    protected int pos, mark, count
    new(byte[])
    new(byte[], int, int)
    int read()
    int read(byte[], int, int)
    long skip(long)
    int available()
    void mark(int)
    void reset()
    boolean markSupported()`,
  saved: {
    version: 1,
    fields: { [internal]: { buf: "Int8Array|Uint8Array|null", pos: "int", mark: "int", count: "int" } },
  },
});
