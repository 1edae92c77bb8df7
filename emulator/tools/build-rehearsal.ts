// Packs the MIDlet with which the page warms up for a JAR.

import { readFileSync, writeFileSync } from "node:fs";
import { encode } from "fast-png";
import { zipSync } from "fflate";
import { compile } from "./java/programs.ts";

const FOLDER = new URL("../web/phone/rehearsal/", import.meta.url);
const SIDE = 16;
const MANIFEST = "MIDlet-Name: Rehearsal\nMIDlet-Vendor: Candybar\nMIDlet-1: Rehearsal, , Rehearsal\n";

const samples = (channels: number, levels: number) =>
  Uint8Array.from({ length: SIDE * SIDE * channels }, (_, at) => ((at * at * at) % 251) % levels);
const palette = Array.from({ length: 16 }, (_, index) => [16 * index, 255 - 16 * index, 128]);

const files = {
  ...compile({ "Rehearsal.java": readFileSync(new URL("Rehearsal.java", FOLDER), "utf8") }),
  "0.png": encode({ width: SIDE, height: SIDE, channels: 1, data: samples(1, palette.length), palette }),
  "1.png": encode({ width: SIDE, height: SIDE, channels: 4, data: samples(4, 8) }),
  "META-INF/MANIFEST.MF": Buffer.from(MANIFEST),
};
const jar = Buffer.from(zipSync(files, { level: 9, mtime: new Date(2006, 0, 1) })).toString("base64");
writeFileSync(
  new URL("jar.generated.ts", FOLDER),
  `// Generated from Rehearsal.java by \`npm run rehearsal\`.\nexport const REHEARSAL_JAR: string =\n  "${jar}";\n`,
);
