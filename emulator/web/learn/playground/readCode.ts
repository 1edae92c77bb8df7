import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

const LARGEST_FILE_KB = 256;

/** A file's text as the editor holds it: with no byte order mark, and LF line ends. */
export async function readCode(file: File): Promise<string> {
  if (file.size > LARGEST_FILE_KB * 1024)
    throw new Error(`${file.name} is too large for the playground, which takes at most ${LARGEST_FILE_KB} KB.`);
  const text = legacyHookDecode(await file.arrayBuffer());
  if (text.includes("\0")) throw new Error(`${file.name} is not TypeScript saved as text.`);
  return text.replace(/\r\n?/g, "\n");
}
