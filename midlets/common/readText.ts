import { Class, IOException } from "candybar/midp";

/** What an editor may add to ASCII: a byte order mark, and in UTF-16 a zero beside each character. */
const PADDING = /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)|\0/g;

/** A file of ASCII text from the game's res folder. */
export function readText(name: string): string {
  const stream = Class.getResourceAsStream(name);
  if (!stream) throw new IOException(`${name} is missing`);
  let text = "";
  for (let byte = stream.read(); byte >= 0; byte = stream.read()) text += String.fromCharCode(byte);
  stream.close();
  return text.replace(PADDING, "");
}
