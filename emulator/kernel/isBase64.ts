import { fromBase64 } from "@exodus/bytes/base64.js";

/** Asks the decoder itself, so that what a file's check lets through cannot fail later. */
export function isBase64(text: string): boolean {
  try {
    fromBase64(text);
    return true;
  } catch {
    return false;
  }
}
