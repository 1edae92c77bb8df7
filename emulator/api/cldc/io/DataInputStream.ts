import { decodeModifiedUtf8 } from "../../../jvm/classfile/modifiedUtf8.ts";
import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { NullPointerException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { once } from "../../../kernel/journal.ts";
import { asInt } from "../arguments.ts";
import { requireFloats } from "../levels.ts";
import { isInMemory } from "./ByteArrayInputStream.ts";
import { EOFException, UTFDataFormatException } from "./exceptions.ts";
import { arrayRange, type ByteArray, InputStream } from "./InputStream.ts";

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
    const bytes = once(() => new Int8Array(input.readUnsignedShort()));
    input.readFully(bytes, 0, bytes.length);
    return decodeModifiedUtf8(bytes, UTFDataFormatException);
  }

  read(b?: ByteArray, off = 0, len?: number): number {
    return b === undefined ? source(this).read() : source(this).read(b, off, len ?? arrayRange(b).length);
  }

  readFully(b: ByteArray, off = 0, len?: number): void {
    const { length } = arrayRange(b, off, len);
    for (let done = 0; done < length; ) {
      const count = once(() => source(this).read(b, off + done, length - done));
      if (count < 0) throw new EOFException();
      done += count;
    }
  }

  skipBytes(n: number): number {
    const wanted = asInt(n, "DataInputStream.skipBytes");
    let skipped = 0;
    for (let count = 1; skipped < wanted && count > 0; skipped += count)
      count = once(() => source(this).skip(wanted - skipped));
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
  // A stream in memory never waits, so its bytes need no step each.
  return isInMemory(input) ? once(() => readNumber(input, count, readByte)) : readNumber(input, count, readByteOnce);
}

const readByte = (input: InputStream) => input.read();

const readByteOnce = (input: InputStream) => once(() => input.read());

function readNumber(input: InputStream, count: number, read: typeof readByte): number {
  let value = 0;
  for (let taken = 0; taken < count; taken++) {
    const byte = read(input);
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

declare({
  java: `interface java.io.DataInput
    int readUnsignedShort() throws IOException @overridable
    void readFully(byte[], int, int) throws IOException @overridable
    void readFully(byte[]) throws IOException
    int skipBytes(int) throws IOException
    boolean readBoolean() throws IOException
    byte readByte() throws IOException
    int readUnsignedByte() throws IOException
    short readShort() throws IOException
    char readChar() throws IOException
    int readInt() throws IOException
    long readLong() throws IOException
    float readFloat() throws IOException
    double readDouble() throws IOException
    String readUTF() throws IOException`,
});

declare({
  host: DataInputStream,
  java: `class java.io.DataInputStream extends InputStream implements DataInput @waits
    protected InputStream in
    new(InputStream)
    int read() throws IOException
    final int read(byte[], int, int) throws IOException
    long skip(long) throws IOException
    int available() throws IOException
    void mark(int)
    void reset() throws IOException
    boolean markSupported()
    void close() throws IOException
    final int readUnsignedShort() throws IOException
    final void readFully(byte[], int, int) throws IOException
    final void readFully(byte[]) throws IOException
    final int skipBytes(int) throws IOException
    final boolean readBoolean() throws IOException
    final byte readByte() throws IOException
    final int readUnsignedByte() throws IOException
    final short readShort() throws IOException
    final char readChar() throws IOException
    final int readInt() throws IOException
    final long readLong() throws IOException
    final float readFloat() throws IOException
    final double readDouble() throws IOException
    final String readUTF() throws IOException`,
  natives: {
    "static String readUTF(DataInput) throws IOException": (input) =>
      DataInputStream.readUTF(notNull(input, "the input")),
  },
  saved: { version: 1, fields: { [internal]: { in: "InputStream|null" } } },
});
