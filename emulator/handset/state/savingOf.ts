import { utf8fromStringLoose } from "@exodus/bytes/utf8.js";
import type { ClassSource } from "../../jvm/runtime/Vm.ts";
import { checksum, hexChecksum } from "../../kernel/bytes.ts";
import { capture } from "./capture.ts";
import { restore } from "./restore.ts";
import type { Saving } from "./Snapshot.ts";

export function savingOf(files: ReadonlyMap<string, Uint8Array>, classes: ClassSource, className: string): Saving {
  let fingerprint: string | undefined;
  return {
    fingerprint() {
      fingerprint ??= fingerprintOf(files, className);
      return fingerprint;
    },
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
