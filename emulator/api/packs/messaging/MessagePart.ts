import { declare } from "../../../jvm/declarations/ApiClass.ts";
import { IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { notNull } from "../../../jvm/lang/notNull.ts";
import { ByteArrayInputStream } from "../../cldc/io/ByteArrayInputStream.ts";
import { findCharset } from "../../cldc/io/charsets.ts";
import { IOException } from "../../cldc/io/exceptions.ts";
import type { InputStream } from "../../cldc/io/InputStream.ts";

/** The most that operators took in one multimedia message. */
export const MOST_BYTES = 300 * 1024;

export class SizeExceededException extends IOException {
  static readonly javaName: string = "javax.wireless.messaging.SizeExceededException";
}

type Labels = [mimeType: string, id: string, location: string | null, encoding: string | null];

export class MessagePart {
  private readonly content: Int8Array;

  constructor(
    content: Int8Array | null,
    private readonly mimeType: string,
    private readonly id: string,
    private readonly location: string | null,
    private readonly encoding: string | null,
  ) {
    if (mimeType === null || id === null) throw new IllegalArgumentException("a part needs a MIME type and an id");
    if (/\P{ASCII}/u.test(id + (location ?? "")))
      throw new IllegalArgumentException("an id or a location must be ASCII");
    if (encoding !== null) checkEncoding(encoding);
    if (content && content.length > MOST_BYTES) throw new SizeExceededException(`a part may have ${MOST_BYTES} bytes`);
    this.content = content?.slice() ?? new Int8Array(0);
  }

  getContent(): Int8Array {
    return this.content.slice();
  }

  getContentAsStream(): InputStream {
    return new ByteArrayInputStream(this.content);
  }

  getContentID(): string {
    return this.id;
  }

  getMIMEType(): string {
    return this.mimeType;
  }

  getEncoding(): string | null {
    return this.encoding;
  }

  getContentLocation(): string | null {
    return this.location;
  }

  getLength(): number {
    return this.content.length;
  }
}

export const copyOfPart = (part: MessagePart) =>
  new MessagePart(
    part.getContent(),
    part.getMIMEType(),
    part.getContentID(),
    part.getContentLocation(),
    part.getEncoding(),
  );

function checkEncoding(name: string): void {
  try {
    findCharset(name);
  } catch {
    throw new IllegalArgumentException(`${name} is not an encoding`);
  }
}

function sliceOf(bytes: Int8Array | null, offset: number, length: number): Int8Array | null {
  if (offset < 0 || length < 0 || offset + length > (bytes?.length ?? 0)) {
    throw new IllegalArgumentException(`${length} bytes from ${offset} are not within the array`);
  }
  return bytes?.subarray(offset, offset + length) ?? null;
}

/** Stops one byte past the limit. */
function contentOf(stream: InputStream): Int8Array {
  const bytes = new Int8Array(MOST_BYTES + 1);
  let length = 0;
  for (let count = 0; count >= 0 && length < bytes.length; length += Math.max(count, 0)) {
    count = notNull(stream, "the stream").read(bytes, length, bytes.length - length) || -1;
  }
  return bytes.subarray(0, length);
}

declare({
  host: SizeExceededException,
  java: `class javax.wireless.messaging.SizeExceededException extends IOException @api(jsr205)
    new(String)`,
});

declare({
  host: MessagePart,
  java: `class javax.wireless.messaging.MessagePart @api(jsr205)
    new(byte[], String, String, String, String) throws SizeExceededException
    byte[] getContent()
    InputStream getContentAsStream()
    String getContentID()
    String getMIMEType()
    String getEncoding()
    String getContentLocation()
    int getLength()`,
  natives: {
    "new(byte[], int, int, String, String, String, String) throws SizeExceededException": (
      Class,
      bytes,
      offset,
      length,
      ...labels: Labels
    ) => new Class(sliceOf(bytes, offset, length), ...labels),
    "new(InputStream, String, String, String, String) throws IOException": (Class, stream, ...labels: Labels) =>
      new Class(contentOf(stream), ...labels),
  },
  saved: {
    version: 1,
    fields: {
      content: "Int8Array",
      mimeType: "string",
      id: "string",
      location: "string|null",
      encoding: "string|null",
    },
  },
});
