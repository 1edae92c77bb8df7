import { notNull } from "../../../api/cldc/arguments.ts";
import { internal } from "../../../api/cldc/internal.ts";
import { ByteArrayInputStream } from "../../../api/cldc/io/ByteArrayInputStream.ts";
import { ByteArrayOutputStream } from "../../../api/cldc/io/ByteArrayOutputStream.ts";
import { DataInputStream } from "../../../api/cldc/io/DataInputStream.ts";
import { DataOutputStream } from "../../../api/cldc/io/DataOutputStream.ts";
import { InputStream } from "../../../api/cldc/io/InputStream.ts";
import { OutputStream } from "../../../api/cldc/io/OutputStream.ts";
import type { HostTable } from "../../host/HostTable.ts";
import { decodeText } from "./charsets.ts";

const READS = ["int read()", "int read(byte[], int, int)"];
const POSITIONING = ["long skip(long)", "int available()", "void mark(int)", "void reset()", "boolean markSupported()"];
export const WRITES = ["void write(int)", "void write(byte[], int, int)"];
export const ENDINGS = ["void flush()", "void close()"];

/** All that `DataInputStream.readUTF` asks of a `DataInput`. */
const UTF_READS = ["int readUnsignedShort()", "void readFully(byte[], int, int)"];
const DATA_READS = [
  ...UTF_READS,
  ...["void readFully(byte[])", "int skipBytes(int)", "boolean readBoolean()", "byte readByte()"],
  ...["int readUnsignedByte()", "short readShort()", "char readChar()", "int readInt()", "long readLong()"],
  ...["float readFloat()", "double readDouble()", "String readUTF()"],
];
const DATA_WRITES = [
  ...WRITES,
  ...["void writeBoolean(boolean)", "void writeByte(int)", "void writeShort(int)", "void writeChar(int)"],
  ...["void writeInt(int)", "void writeLong(long)", "void writeFloat(float)", "void writeDouble(double)"],
  ...["void writeChars(String)", "void writeUTF(String)"],
];

export const STREAMS: readonly HostTable[] = [
  {
    name: "java/io/InputStream",
    isAbstract: true,
    host: InputStream,
    members: ["new()"],
    overridable: [...READS, ...POSITIONING, "void close()"],
    natives: {
      "int read(byte[])": (self: InputStream, b: Int8Array) => self.read(b, 0, notNull(b, "the array").length),
    },
  },
  {
    name: "java/io/OutputStream",
    isAbstract: true,
    host: OutputStream,
    members: ["new()"],
    overridable: [...WRITES, ...ENDINGS],
    natives: {
      "void write(byte[])": (self: OutputStream, b: Int8Array) => self.write(b, 0, notNull(b, "the array").length),
    },
  },
  {
    name: "java/io/ByteArrayInputStream",
    host: ByteArrayInputStream,
    extends: "InputStream",
    members: ["new(byte[])", "new(byte[], int, int)", ...READS, ...POSITIONING],
    fields: ["byte[] buf", "int pos", "int mark", "int count"],
  },
  {
    name: "java/io/ByteArrayOutputStream",
    host: ByteArrayOutputStream,
    extends: "OutputStream",
    members: ["new()", "new(int)", ...WRITES, "void reset()", "int size()", "byte[] toByteArray()"],
    natives: {
      "String toString()": ({ [internal]: { buf, count } }: ByteArrayOutputStream) =>
        decodeText(buf.subarray(0, count)),
    },
    fields: ["byte[] buf", "int count"],
  },
  { name: "java/io/DataInput", isInterface: true, members: DATA_READS, overridable: UTF_READS },
  { name: "java/io/DataOutput", isInterface: true, members: [...DATA_WRITES, "void write(byte[])"] },
  {
    name: "java/io/DataInputStream",
    host: DataInputStream,
    extends: "InputStream",
    implements: ["DataInput"],
    members: ["new(InputStream)", ...READS, ...POSITIONING, "void close()", ...DATA_READS],
    natives: {
      "static String readUTF(DataInput)": (input) => DataInputStream.readUTF(notNull(input, "the input")),
    },
    fields: ["InputStream in"],
  },
  {
    name: "java/io/DataOutputStream",
    host: DataOutputStream,
    extends: "OutputStream",
    implements: ["DataOutput"],
    members: ["new(OutputStream)", ...DATA_WRITES, ...ENDINGS],
    fields: ["OutputStream out"],
  },
];
