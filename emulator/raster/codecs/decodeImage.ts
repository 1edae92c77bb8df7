import { charge } from "../../kernel/work.ts";
import type { Surface } from "../Surface.ts";
import { decodeBmp } from "./bmp.ts";
import { decodeGif } from "./gif.ts";
import { ImageFormatError } from "./ImageFormatError.ts";
import { decodeJpeg } from "./jpeg.ts";
import { decodePng } from "./png.ts";

const FORMATS: readonly { signature: string; decode: (bytes: Uint8Array) => Surface }[] = [
  { signature: "\x89PNG\r\n\x1a\n", decode: decodePng },
  { signature: "\xff\xd8\xff", decode: decodeJpeg },
  { signature: "GIF8", decode: decodeGif },
  { signature: "BM", decode: decodeBmp },
];

/** Decodes an image file, whose format is told by its first bytes. Throws `ImageFormatError` if it cannot. */
export function decodeImage(bytes: Uint8Array): Surface {
  const opening = String.fromCharCode(...bytes.subarray(0, 8));
  const format = FORMATS.find(({ signature }) => opening.startsWith(signature));
  if (!format) throw new ImageFormatError("the data is not in a known image format");
  charge("byte", bytes.length);
  const surface = format.decode(bytes);
  charge("decode", surface.pixels.length);
  return surface;
}
