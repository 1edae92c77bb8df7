import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { MANIFEST, zipOf } from "./jars.ts";

const CLASSES = unzipSync(readFileSync(new URL("../java/page-diary/program.jar", import.meta.url)));

/** The MIDlet of tests/java/page-diary, under an IDE's default name and vendor. Each `edition` is another file. */
export const diaryJar = (edition = "first") =>
  zipOf({
    ...CLASSES,
    [MANIFEST]: "MIDlet-Name: Project\nMIDlet-Vendor: Vendor\nMIDlet-1: Project,,Main\n",
    "edition.txt": edition,
  });
