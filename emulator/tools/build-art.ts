// Turns the text in each game's art/ folder into PNG files in its res/ folder.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, relative } from "node:path";
import { encode } from "fast-png";
import { readAllArt } from "./pixel-art.ts";

for (const { picture, pngPath } of readAllArt()) {
  mkdirSync(dirname(pngPath), { recursive: true });
  writeFileSync(pngPath, encode(picture, { zlib: { level: 9 } }));
  console.log(`${relative(".", pngPath)}  ${picture.width}×${picture.height}`);
}
