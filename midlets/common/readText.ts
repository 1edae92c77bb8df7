import { Class, IOException } from "candybar/midp";

/** As some editors begin a file, a character for each byte. */
const BYTE_ORDER_MARK = "\xef\xbb\xbf";

/** A file of ASCII text from the game's res folder. */
export function readText(name: string): string {
  const stream = Class.getResourceAsStream(name);
  if (!stream) throw new IOException(`${name} is missing`);
  let text = "";
  for (let byte = stream.read(); byte >= 0; byte = stream.read()) text += String.fromCharCode(byte);
  stream.close();
  return text.replace(BYTE_ORDER_MARK, "");
}
