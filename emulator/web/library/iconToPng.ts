import { toBase64 } from "@exodus/bytes/base64.js";
import { encodePng } from "../../handset/pictures.ts";
import { decodeImage } from "../../raster/codecs/decodeImage.ts";

/** The icons of the phone's menu are read whenever the page opens. */
const LARGEST_ICON = 256;

/** In base 64, or null, since a game needs no icon. Encoded afresh, since phones read files that browsers do not. */
export function iconToPng(file: Uint8Array | undefined): string | null {
  try {
    const icon = file && decodeImage(file);
    return icon && Math.max(icon.width, icon.height) <= LARGEST_ICON ? toBase64(encodePng(icon)) : null;
  } catch {
    return null;
  }
}
