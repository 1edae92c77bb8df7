import { suiteKey } from "../../api/midp/rms/RecordStores.ts";
import { parseDescriptor } from "../../suite/descriptor.ts";
import { causeOf } from "../storage/failures.ts";
import type { Installation, JarEntry } from "../storage/JarStore.ts";
import { withoutGame } from "../storage/marks.ts";
import { convertIcons } from "./convertIcons.ts";
import { foundOf } from "./Found.ts";
import { KinFinder, kinOfEntry, savesKeyOf, suiteKeyOf } from "./kin.ts";
import type { Library } from "./Library.ts";
import { describeLoneJad, fold, type LoneJad, ownJarOf, pairFiles, readJad, readPair } from "./pairFiles.ts";
import { type AskIfNewer, inPlaceOf, planInstall, type Shelved, type Workshop } from "./planInstall.ts";

/** What came of one drop. Each refusal and each failure of storage is a sentence. */
export interface Outcome {
  readonly added: JarEntry[];
  readonly refusals: string[];
  readonly storageFailures: string[];
}

/**
 * Installs a game that is to play at once, or JADs that come late: in the page, which has warmed up for it and can ask
 * questions. A file that is refused changes nothing, and does not hold up the others.
 */
export async function installFiles(library: Library, files: readonly File[], askIfNewer: AskIfNewer): Promise<Outcome> {
  const { pairs, loneJads, ...paired } = await pairFiles(files.map((file) => foundOf({ path: file.name, file })));
  const refusals = paired.refusals.map(({ reason }) => reason);
  const added = new Map<string, JarEntry>();
  const storageFailures: string[] = [];
  let listingFailure: unknown;

  const shelved = async (): Promise<Shelved> => {
    // Another tab may have installed more since this one listed them.
    const stored = await library.store.list().catch((error) => {
      listingFailure = error ?? new Error();
    });
    const unstored = library.installed.value.filter(({ id }) => !stored || library.unstored.has(id));
    const entries = new Map([...(stored?.entries ?? []), ...unstored].map((entry) => [entry.id, entry]));
    return { removed: [], newer: [], ...stored, entries: [...entries.values()] };
  };
  const install = async (plan: () => Promise<Installation[]>) => {
    try {
      const installations = await plan();
      const { entry } = installations[installations.length - 1];
      try {
        // With no listing, an id may be another game's.
        if (listingFailure) throw listingFailure;
        await library.store.save(installations);
        for (const { entry } of installations) library.unstored.delete(entry.id);
      } catch (error) {
        for (const { entry, files } of installations) library.unstored.set(entry.id, files);
        storageFailures.push(`${entry.name} plays, but only until you leave this page: ${causeOf(error)}.`);
      }
      const entries = [...library.installed.value, ...installations.map((one) => one.entry)];
      const byId = new Map(entries.map((one) => [one.id, one]));
      library.installed.value = [...byId.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
      added.set(entry.id, entry);
    } catch (error) {
      refusals.push((error as Error).message.replace(/\.?$/, "."));
    }
  };

  const workshop: Workshop = { kin: new KinFinder(library), convertIcons, askIfNewer, shelved };
  for (const pair of pairs)
    await install(async () => {
      const files = await readPair(pair);
      if (!library.isShelfOpen.value) library.readAhead?.(files);
      return planInstall(workshop, files);
    });
  for (const loneJad of loneJads) {
    await install(async () => {
      const jad = await readJad(loneJad);
      const entry = await findJarOf(loneJad, jad, library, (await shelved()).entries);
      return [await inPlaceOf(workshop, entry, { ...(await library.filesOf(entry)), jad }, savesKeyOf(entry))];
    });
  }
  return { added: [...added.values()], refusals, storageFailures };
}

/** The installed JAR that a JAD describes: by its file's name, or else as the only game of that name and vendor. */
async function findJarOf(jad: LoneJad, bytes: Uint8Array, library: Library, entries: readonly JarEntry[]) {
  const attributes = parseDescriptor(bytes);
  const key = suiteKey(attributes.get("MIDlet-Vendor") ?? "", attributes.get("MIDlet-Name") ?? "");
  const namesakes = entries.filter((entry) => suiteKeyOf(entry) === key);
  const named: { entry: JarEntry; fileName: string }[] = [];
  for (const entry of namesakes.length > 0 ? namesakes : entries)
    named.push({ entry, fileName: entry.fileName ?? (await library.filesOf(entry)).fileName });
  named.sort((a, b) => Number(a.entry.suiteName !== undefined) - Number(b.entry.suiteName !== undefined));
  const called = (name = "") => named.find(({ fileName }) => fold(fileName) === fold(name))?.entry;
  const entry = called(ownJarOf(jad.path)) ?? called(jad.jarName) ?? (namesakes.length === 1 && namesakes[0]);
  if (!entry) throw new Error(describeLoneJad(jad));
  return entry;
}

/** Leaves the game's saves alone, and notes whose they are. */
export async function uninstall(library: Library, entry: JarEntry): Promise<void> {
  const { id } = entry;
  // A JAR that can no longer be read must still be removable.
  const lineage = await kinOfEntry(library, entry).then(
    ({ installed: _, ...rest }) => rest,
    () => undefined,
  );
  await library.store.remove(id, lineage).catch((error) => {
    if (!library.unstored.has(id)) throw error;
  });
  library.unstored.delete(id);
  library.installed.value = library.installed.value.filter((other) => other.id !== id);
  library.marks.value = withoutGame(library.marks.value, id);
  if (library.lastSeen?.id === id) library.lastSeen = undefined;
  // The rest may fit the phone's menu now.
  if (library.isLarge.value) await library.refresh();
}
