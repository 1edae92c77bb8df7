import type { Surface } from "../Surface.ts";
import { ImageFormatError } from "./ImageFormatError.ts";
import { decodePng } from "./png.ts";

const FORMATS: readonly { name: string; signature: string; decode?: (bytes: Uint8Array) => Surface }[] = [
  { name: "PNG", signature: "\x89PNG\r\n\x1a\n", decode: decodePng },
  { name: "JPEG", signature: "\xff\xd8\xff" },
  { name: "GIF", signature: "GIF8" },
  { name: "BMP", signature: "BM" },
];

/** Decodes an image file, whose format is told by its first bytes. Throws `ImageFormatError` if it cannot. */
export function decodeImage(bytes: Uint8Array): Surface {
  const opening = String.fromCharCode(...bytes.subarray(0, 8));
  const format = FORMATS.find(({ signature }) => opening.startsWith(signature));
  if (!format) throw new ImageFormatError("the data is not in a known image format");
  if (!format.decode) throw new ImageFormatError(`${format.name} images are not implemented`);
  return format.decode(bytes);
}
