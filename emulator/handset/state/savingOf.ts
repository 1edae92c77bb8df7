import { utf8fromStringLoose } from "@exodus/bytes/utf8.js";
import { checksum, hexChecksum } from "../../kernel/bytes.ts";
import type { JarClasses } from "../../suite/jar/JarClasses.ts";
import { capture } from "./capture.ts";
import { restore } from "./restore.ts";
import type { Saving } from "./Snapshot.ts";
import "./rasterForms.ts";
import "./vmForms.ts";

export function savingOf(files: ReadonlyMap<string, Uint8Array>, classes: JarClasses, className: string): Saving {
  let fingerprint: string | undefined;
  return {
    fingerprint() {
      fingerprint ??= fingerprintOf(files, className);
      return fingerprint;
    },
    packs: () => [...classes.packs].flatMap(({ api, load }) => (api && load ? [api] : [])).sort(),
    platformAncestorOf: (name) => classes.lineageOf(name).at(-1)?.superclass ?? name,
    capture,
    restore: (phone, snapshot) => restore(phone, classes, snapshot),
  };
}

/** From what the archive holds, not how it was packed. */
function fingerprintOf(files: ReadonlyMap<string, Uint8Array>, className: string): string {
  const sums = [...files].map(([path, bytes]) => `${path} ${bytes.length} ${checksum(bytes)}`).sort();
  const list = utf8fromStringLoose([className, ...sums].join("\n"));
  return [list, list.toReversed()].map(hexChecksum).join("");
}
