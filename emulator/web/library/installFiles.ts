import { causeOf } from "../storage/failures.ts";
import type { JarEntry } from "../storage/JarStore.ts";
import { kinOfEntry, savesKeyOf } from "./kin.ts";
import type { Library } from "./Library.ts";
import { findJarOf, pairFiles, readBytes } from "./pairFiles.ts";
import { type AskIfNewer, type Installation, inPlaceOf, planInstall, type Shelved } from "./planInstall.ts";

/** What came of one drop. Each refusal and each failure of storage is a sentence. */
export interface Outcome {
  readonly added: JarEntry[];
  readonly refusals: string[];
  readonly storageFailures: string[];
}

/** A file that is refused changes nothing, and does not hold up the others. */
export async function installFiles(library: Library, files: readonly File[], askIfNewer: AskIfNewer): Promise<Outcome> {
  const { pairs, loneJads, refusals } = await pairFiles(files);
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

  // A folder often has one game in several screen sizes, of which none is the newer.
  const ask: AskIfNewer = async (fileName, original) =>
    !added.has(original.installed?.entry.id ?? "") && askIfNewer(fileName, original);
  for (const { jar, jad } of pairs)
    await install(async () => {
      const files = { fileName: jar.name, jar: await readBytes(jar), jad };
      if (!library.isShelfOpen.value) library.readAhead?.(files);
      return planInstall(library, files, shelved, ask);
    });
  for (const jad of loneJads) {
    await install(async () => {
      const { entry, files } = await findJarOf(jad, library, (await shelved()).entries);
      return [await inPlaceOf(entry, { ...files, jad: jad.bytes }, savesKeyOf(entry))];
    });
  }
  return { added: [...added.values()], refusals, storageFailures };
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
}
