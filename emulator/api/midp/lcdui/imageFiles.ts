import { ArrayIndexOutOfBoundsException, IllegalArgumentException } from "../../../jvm/lang/exceptions.ts";
import { internal } from "../../../kernel/internal.ts";
import { once } from "../../../kernel/journal.ts";
import { decodeImage } from "../../../raster/codecs/decodeImage.ts";
import { ImageFormatError } from "../../../raster/codecs/ImageFormatError.ts";
import type { Surface } from "../../../raster/Surface.ts";
import { drain } from "../../cldc/io/ByteArrayInputStream.ts";
import { DataInputStream } from "../../cldc/io/DataInputStream.ts";
import { IOException } from "../../cldc/io/exceptions.ts";
import type { ByteArray, InputStream } from "../../cldc/io/InputStream.ts";
import { Phone } from "../Phone.ts";
import { findResource } from "../resources.ts";

// The three places that a MIDlet can load an image file from: an array, a stream and a resource.

const MAX_STREAM_BYTES = 2 ** 24;

/** The range may end exactly at the end of the array, as on real phones, though the specification says otherwise. */
function byteRange(data: ByteArray, [offset, length]: number[]): Uint8Array {
  if (!(offset >= 0 && offset < data.length && length >= 0 && offset + length <= data.length)) {
    throw new ArrayIndexOutOfBoundsException(
      `${length} bytes from ${offset} are not within an array of ${data.length}`,
    );
  }
  return new Uint8Array(data.slice(offset, offset + length));
}

/** Reads a MIDlet's own stream byte by byte, since that is the one form of `read` that every subclass has. */
function readToEnd(stream: InputStream): Uint8Array {
  const isWrapper = Object.getPrototypeOf(stream) === DataInputStream.prototype;
  const rest = drain((isWrapper && (stream as DataInputStream)[internal].in) || stream, MAX_STREAM_BYTES);
  if (rest) return new Uint8Array(rest);
  const bytes: number[] = [];
  const read = () => stream.read();
  for (let byte = once(read); byte >= 0; byte = once(read)) {
    if (bytes.push(byte) > MAX_STREAM_BYTES)
      throw new IOException(`the stream is over the limit of ${MAX_STREAM_BYTES} bytes`);
  }
  return new Uint8Array(bytes);
}

export function decodeStream(stream: InputStream): Surface {
  const bytes = readToEnd(stream);
  if (Phone.current().hasQuirk("image-closes-stream")) stream.close();
  return decode(bytes, IOException, "the stream");
}

export function decodeBytes(data: ByteArray, range: number[]): Surface {
  return decode(byteRange(data, range), IllegalArgumentException, "the bytes");
}

export function decodeResource(name: string): Surface {
  const bytes = findResource(Phone.current(), name);
  if (!bytes) throw new IOException(`there is no resource "${name}"`);
  return decode(bytes, IOException, `"${name}"`);
}

/** Games steer their loading by the type of the exception, which depends on where the bytes came from. */
function decode(bytes: Uint8Array, Failure: new (message: string) => Error, origin: string): Surface {
  try {
    return decodeImage(bytes);
  } catch (error) {
    throw error instanceof ImageFormatError ? new Failure(`cannot decode ${origin}: ${error.message}`) : error;
  }
}
