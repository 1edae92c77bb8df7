import { Class, IOException } from "candybar/midp";
import { TileMap } from "./rules/TileMap.ts";

/** Level N is the text in res/level-N.txt. */
export const LEVEL_NAMES: readonly string[] = ["Soggy Edge", "Beetle Bank", "The Sawmill", "Waterworks"];

/** As some editors begin a file, a character for each byte. */
const BYTE_ORDER_MARK = "\xef\xbb\xbf";

export function loadLevel(level: number): TileMap {
  const name = `/level-${level}.txt`;
  const stream = Class.getResourceAsStream(name);
  if (!stream) throw new IOException(`${name} is missing`);
  let text = "";
  for (let byte = stream.read(); byte >= 0; byte = stream.read()) text += String.fromCharCode(byte);
  stream.close();
  return new TileMap(text.replace(BYTE_ORDER_MARK, ""), name);
}
