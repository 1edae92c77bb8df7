import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { internal } from "../../../kernel/internal.ts";
import { ByteArrayOutputStream } from "./ByteArrayOutputStream.ts";
import { decodeText } from "./charsets.ts";

// This declaration stands apart from its class because it needs the charsets, which load only with the VM.

declare({
  host: ByteArrayOutputStream,
  java: `class java.io.ByteArrayOutputStream extends OutputStream
    protected byte[] buf
    protected int count
    new()
    new(int)
    void write(int)
    void write(byte[], int, int)
    void reset()
    int size()
    byte[] toByteArray()`,
  natives: {
    "String toString()": ({ [internal]: { buf, count } }: ByteArrayOutputStream) => decodeText(buf.subarray(0, count)),
  },
  saved: {
    version: 1,
    fields: { [internal]: { buf: "Int8Array", count: "count" } },
    check: ({ [internal]: { buf, count } }) => count <= buf.length,
  },
});
