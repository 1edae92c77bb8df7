import { readText } from "../common/readText.ts";
import { TileMap } from "./rules/TileMap.ts";

/** Level N is the text in res/level-N.txt. */
export const LEVEL_NAMES: readonly string[] = ["Soggy Edge", "Beetle Bank", "The Sawmill", "Waterworks"];

export function loadLevel(level: number): TileMap {
  const name = `/level-${level}.txt`;
  return new TileMap(readText(name), name);
}
