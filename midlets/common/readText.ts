import { Class, IOException } from "candybar/midp";

const BYTE_ORDER_MARKS = ["\xef\xbb\xbf", "\xff\xfe", "\xfe\xff"];

/** A file of ASCII text from the game's res folder. An editor may have added a mark, and in UTF-16 a zero to each character. */
export function readText(name: string): string {
  const stream = Class.getResourceAsStream(name);
  if (!stream) throw new IOException(`${name} is missing`);
  let text = "";
  for (let byte = stream.read(); byte >= 0; byte = stream.read()) if (byte > 0) text += String.fromCharCode(byte);
  stream.close();
  return text.slice(BYTE_ORDER_MARKS.find((mark) => text.startsWith(mark))?.length);
}
