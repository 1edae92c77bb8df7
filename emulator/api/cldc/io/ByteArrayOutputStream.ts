import { IllegalArgumentException, OutOfMemoryError } from "../../../jvm/lang/exceptions.ts";
import { internal } from "../../../kernel/internal.ts";
import { charge } from "../../../kernel/work.ts";
import { asInt } from "../arguments.ts";
import { Platform } from "../Platform.ts";
import { arrayRange, type ByteArray } from "./InputStream.ts";
import { OutputStream } from "./OutputStream.ts";

const MAX_BYTES = 2 ** 26;

/** The class's protected fields, by their Java names. */
interface StreamState {
  buf: Int8Array;
  count: number;
}

export class ByteArrayOutputStream extends OutputStream {
  /** @internal */
  readonly [internal]: StreamState = { buf: new Int8Array(0), count: 0 };

  constructor(size = 32) {
    super();
    if (size < 0) throw new IllegalArgumentException(`the size ${size} is negative`);
    reserve(this[internal], asInt(size, "ByteArrayOutputStream"));
  }

  write(b: number | ByteArray, off?: number, len?: number): void {
    const state = this[internal];
    if (typeof b === "number") {
      reserve(state, 1);
      state.buf[state.count++] = asInt(b, "ByteArrayOutputStream.write");
      return;
    }
    const bytes = arrayRange(b, off, len);
    reserve(state, bytes.length);
    charge("byte", bytes.length);
    state.buf.set(bytes, state.count);
    state.count += bytes.length;
  }

  reset(): void {
    this[internal].count = 0;
  }

  size(): number {
    return this[internal].count;
  }

  toByteArray(): Int8Array {
    charge("byte", this[internal].count);
    return this[internal].buf.slice(0, this[internal].count);
  }

  /** One character for each byte. */
  toString(): string {
    const { buf, count } = this[internal];
    charge("byte", count);
    return Array.from(buf.subarray(0, count), (byte) => String.fromCharCode(byte & 0xff)).join("");
  }
}

function reserve(state: StreamState, more: number): void {
  const needed = state.count + more;
  if (needed <= state.buf.length) return;
  if (needed > MAX_BYTES) throw new OutOfMemoryError(`a stream in memory can hold ${MAX_BYTES >> 20} MB`);
  const size = Math.max(needed, 2 * state.buf.length);
  Platform.running()?.allocating(size);
  const larger = new Int8Array(size);
  larger.set(state.buf);
  state.buf = larger;
}
