import { suiteKey } from "../../api/midp/rms/RecordStores.ts";
import { jarSuite } from "../../handset/jarSuite.ts";
import { readStateHeader } from "../../handset/state/stateFile.ts";
import { isPackedSavesKey } from "../../suite/isPacked.ts";
import { MOST_STATE_MEBIBYTES } from "../states/SlotStore.ts";
import { isJar } from "../storage/JarStore.ts";
import { contentsOf, suiteKeyOf } from "./kin.ts";
import type { Library } from "./Library.ts";

/** Enough for the name of an archive's first file. */
const TELLING_BYTES = 64;

type Kind = "backup" | "state" | "game";

/** By what they hold, and failing that by their names, so that a damaged one is refused as what it is. */
export async function sortFiles(files: readonly File[]): Promise<Record<Kind, File[]>> {
  const sorted: Record<Kind, File[]> = { backup: [], state: [], game: [] };
  for (const file of files) {
    const start = await file
      .slice(0, TELLING_BYTES)
      .text()
      .catch(() => "");
    if (start.includes("candybar-backup.json") || /\.candybar$/i.test(file.name)) sorted.backup.push(file);
    else if (start.startsWith("candybar-state\n") || /\.state$/i.test(file.name)) sorted.state.push(file);
    else sorted.game.push(file);
  }
  return sorted;
}

/** The id of the game that a state was saved from. Throws an `Error` in words for the user. */
export async function gameOfState(library: Library, file: File): Promise<string> {
  if (file.size > MOST_STATE_MEBIBYTES * 2 ** 20) throw new Error(`${file.name} is over ${MOST_STATE_MEBIBYTES} MB`);
  const { vendor, name, fingerprint } = readStateHeader(new Uint8Array(await file.arrayBuffer()), file.name).suite;
  const stored = library.isLarge.value ? (await library.store.list()).entries : [];
  const all = [...library.suites.value.filter(isJar), ...stored];
  const copies = all.filter(
    (entry) => suiteKeyOf(entry) === suiteKey(vendor, name) && !isPackedSavesKey(entry.savesKey),
  );
  for (const entry of copies) {
    const contents = contentsOf(await library.filesOf(entry));
    const index = contents.midlets.findIndex((_, at) => jarSuite(contents, at).saving.fingerprint() === fingerprint);
    if (index >= 0) return entry.midlets?.[index].id ?? entry.id;
  }
  const game = copies.length > 0 ? `another copy of ${name}` : name;
  throw new Error(`${file.name} is a save state of ${game}. Add that JAR, and then this file again`);
}
