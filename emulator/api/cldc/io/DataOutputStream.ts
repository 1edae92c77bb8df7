import { encodeModifiedUtf8 } from "../../../jvm/classfile/modifiedUtf8.ts";
import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { internal } from "../../../kernel/internal.ts";
import { once } from "../../../kernel/journal.ts";
import { asInt, asLong } from "../arguments.ts";
import { requireFloats } from "../levels.ts";
import { ByteArrayOutputStream } from "./ByteArrayOutputStream.ts";
import { UTFDataFormatException } from "./exceptions.ts";
import { arrayRange, type ByteArray } from "./InputStream.ts";
import { OutputStream } from "./OutputStream.ts";

const scratch = new DataView(new ArrayBuffer(8));

/** Writes Java's types, most significant byte first. */
export class DataOutputStream extends OutputStream {
  /** @internal The protected field, by its Java name. */
  readonly [internal]: { out: OutputStream | null };

  constructor(output: OutputStream | null) {
    super();
    this[internal] = { out: output };
  }

  write(b: number | ByteArray, off = 0, len?: number): void {
    if (typeof b === "number") target(this).write(b);
    else target(this).write(b, off, len ?? arrayRange(b).length);
  }

  flush(): void {
    target(this).flush();
  }

  close(): void {
    once(() => target(this).flush());
    target(this).close();
  }

  writeBoolean(v: boolean): void {
    put(this, v ? 1 : 0, 1);
  }

  writeByte(v: number): void {
    put(this, asInt(v, "DataOutputStream.writeByte"), 1);
  }

  writeShort(v: number): void {
    put(this, asInt(v, "DataOutputStream.writeShort"), 2);
  }

  writeChar(v: number | string): void {
    put(this, typeof v === "string" ? v.charCodeAt(0) : asInt(v, "DataOutputStream.writeChar"), 2);
  }

  writeInt(v: number): void {
    put(this, asInt(v, "DataOutputStream.writeInt"), 4);
  }

  writeLong(v: number | bigint): void {
    scratch.setBigInt64(0, typeof v === "bigint" ? v : BigInt(asLong(v, "DataOutputStream.writeLong")));
    putScratch(this);
  }

  writeFloat(v: number): void {
    requireFloats("DataOutputStream.writeFloat");
    scratch.setFloat32(0, v);
    put(this, Number.isNaN(v) ? 0x7fc00000 : scratch.getInt32(0), 4);
  }

  writeDouble(v: number): void {
    requireFloats("DataOutputStream.writeDouble");
    if (Number.isNaN(v)) scratch.setBigInt64(0, 0x7ff8n << 48n);
    else scratch.setFloat64(0, v);
    putScratch(this);
  }

  writeChars(s: string): void {
    for (let at = 0; at < notNull(s, "the string").length; at++) put(this, s.charCodeAt(at), 2);
  }

  writeUTF(str: string): void {
    const bytes = encodeModifiedUtf8(notNull(str, "the string"));
    if (bytes.length > 0xffff) throw new UTFDataFormatException(`${bytes.length} bytes are more than 65535`);
    put(this, bytes.length, 2);
    target(this).write(bytes, 0, bytes.length);
  }
}

const target = (stream: DataOutputStream) => notNull(stream[internal].out, "the stream to write to");

function put(stream: DataOutputStream, value: number, count: number): void {
  // A stream in memory never waits, so its bytes need no step each.
  if (target(stream).constructor === ByteArrayOutputStream) once(() => writeNumber(stream, value, count, writeByte));
  else writeNumber(stream, value, count, writeByteOnce);
}

const writeByte = (stream: DataOutputStream, byte: number) => target(stream).write(byte);

const writeByteOnce = (stream: DataOutputStream, byte: number) => once(() => writeByte(stream, byte));

function writeNumber(stream: DataOutputStream, value: number, count: number, write: typeof writeByte): void {
  for (let shift = 8 * (count - 1); shift >= 0; shift -= 8) write(stream, (value >> shift) & 0xff);
}

function putScratch(stream: DataOutputStream): void {
  for (const half of [scratch.getInt32(0), scratch.getInt32(4)]) put(stream, half, 4);
}

declare({
  java: `interface java.io.DataOutput
    void write(int) throws IOException
    void write(byte[], int, int) throws IOException
    void writeBoolean(boolean) throws IOException
    void writeByte(int) throws IOException
    void writeShort(int) throws IOException
    void writeChar(int) throws IOException
    void writeInt(int) throws IOException
    void writeLong(long) throws IOException
    void writeFloat(float) throws IOException
    void writeDouble(double) throws IOException
    void writeChars(String) throws IOException
    void writeUTF(String) throws IOException
    void write(byte[]) throws IOException`,
});

declare({
  host: DataOutputStream,
  java: `class java.io.DataOutputStream extends OutputStream implements DataOutput @waits
    protected OutputStream out
    new(OutputStream)
    void write(int) throws IOException
    void write(byte[], int, int) throws IOException
    final void writeBoolean(boolean) throws IOException
    final void writeByte(int) throws IOException
    final void writeShort(int) throws IOException
    final void writeChar(int) throws IOException
    final void writeInt(int) throws IOException
    final void writeLong(long) throws IOException
    final void writeFloat(float) throws IOException
    final void writeDouble(double) throws IOException
    final void writeChars(String) throws IOException
    final void writeUTF(String) throws IOException
    void flush() throws IOException
    void close() throws IOException`,
  saved: { version: 1, fields: { [internal]: { out: "OutputStream|null" } } },
});
