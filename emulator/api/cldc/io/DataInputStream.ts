import { asInt } from "../arguments.ts";
import { internal } from "../internal.ts";
import { NullPointerException } from "../lang/exceptions.ts";
import { requireFloats } from "../requireApi.ts";
import { EOFException } from "./exceptions.ts";
import { arrayRange, type ByteArray, InputStream } from "./InputStream.ts";
import { decodeModifiedUtf8 } from "./modifiedUtf8.ts";

const scratch = new DataView(new ArrayBuffer(8));

/** Reads Java's types, most significant byte first. A long is a bigint, and a char its code. */
export class DataInputStream extends InputStream {
  /** @internal The protected field, by its Java name. */
  readonly [internal]: { in: InputStream | null };

  /** Null is accepted, as in Java: a game that wraps a missing resource fails only when it reads. */
  constructor(input: InputStream | null) {
    super();
    this[internal] = { in: input };
  }

  static readUTF(input: Pick<DataInputStream, "readUnsignedShort" | "readFully">): string {
    const bytes = new Int8Array(input.readUnsignedShort());
    input.readFully(bytes, 0, bytes.length);
    return decodeModifiedUtf8(bytes);
  }

  read(b?: ByteArray, off = 0, len?: number): number {
    return b === undefined ? source(this).read() : source(this).read(b, off, len ?? arrayRange(b).length);
  }

  readFully(b: ByteArray, off = 0, len?: number): void {
    const { length } = arrayRange(b, off, len);
    for (let done = 0; done < length; ) {
      const count = source(this).read(b, off + done, length - done);
      if (count < 0) throw new EOFException();
      done += count;
    }
  }

  skipBytes(n: number): number {
    const wanted = asInt(n, "DataInputStream.skipBytes");
    let skipped = 0;
    for (let count = 1; skipped < wanted && count > 0; skipped += count) count = source(this).skip(wanted - skipped);
    return skipped;
  }

  readBoolean(): boolean {
    return take(this, 1) !== 0;
  }

  readByte(): number {
    return (take(this, 1) << 24) >> 24;
  }

  readUnsignedByte(): number {
    return take(this, 1);
  }

  readShort(): number {
    return (take(this, 2) << 16) >> 16;
  }

  readUnsignedShort(): number {
    return take(this, 2);
  }

  readChar(): number {
    return take(this, 2);
  }

  readInt(): number {
    return take(this, 4);
  }

  readLong(): bigint {
    return takeEight(this).getBigInt64(0);
  }

  readFloat(): number {
    requireFloats("DataInputStream.readFloat");
    scratch.setInt32(0, take(this, 4));
    return scratch.getFloat32(0);
  }

  readDouble(): number {
    requireFloats("DataInputStream.readDouble");
    return takeEight(this).getFloat64(0);
  }

  readUTF(): string {
    return DataInputStream.readUTF(this);
  }

  skip(n: number | bigint): number {
    return source(this).skip(n);
  }

  available(): number {
    return source(this).available();
  }

  close(): void {
    source(this).close();
  }

  mark(readLimit: number): void {
    source(this).mark(readLimit);
  }

  reset(): void {
    source(this).reset();
  }

  markSupported(): boolean {
    return source(this).markSupported();
  }
}

function source(stream: DataInputStream): InputStream {
  const input = stream[internal].in;
  if (!input) throw new NullPointerException("this DataInputStream was made from null");
  return input;
}

function take(stream: DataInputStream, count: number): number {
  const input = source(stream);
  let value = 0;
  for (let taken = 0; taken < count; taken++) {
    const byte = input.read();
    if (byte < 0) throw new EOFException();
    value = (value << 8) | byte;
  }
  return value;
}

function takeEight(stream: DataInputStream): DataView {
  const [high, low] = [take(stream, 4), take(stream, 4)];
  scratch.setInt32(0, high);
  scratch.setInt32(4, low);
  return scratch;
}
