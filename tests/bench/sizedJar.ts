import { readFileSync } from "node:fs";
import { encode } from "fast-png";
import { unzipSync, zipSync } from "fflate";
import { PROGRAM } from "./work.ts";

/** With the rest of the program, this many levels make 100 KB. */
export const USUAL_LEVELS = 32;
const SIDE = 48;

/** Sixteen colours, in a noise that packs about as well as pixel art. */
function picture(seed) {
  let state = seed;
  const data = Uint8Array.from({ length: SIDE * SIDE }, () => {
    state = Math.imul(state, 1103515245) + 12345;
    return state >>> 31 ? (state >>> 24) & 15 : 0;
  });
  const palette = Array.from({ length: 16 }, (_, index) => [16 * index, 255 - 16 * index, 128]);
  return encode({ width: SIDE, height: SIDE, channels: 1, data, palette });
}

/** The game of tests/java/bench, with a class and a picture for each level. It uses them all before its first frame. */
export function sizedJar(levels) {
  const files = unzipSync(readFileSync(PROGRAM));
  const template = Buffer.from(files["Level1000.class"]).toString("latin1");
  for (let level = 0; level < levels; level++) {
    const name = `Level${1000 + level}`;
    files[`${name}.class`] = Buffer.from(template.replaceAll("Level1000", name), "latin1");
    files[`${level}.png`] = picture(level);
  }
  const manifest = "META-INF/MANIFEST.MF";
  files[manifest] = Buffer.concat([files[manifest], Buffer.from(`Levels: ${levels}\n`)]);
  return zipSync(files);
}
