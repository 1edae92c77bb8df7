import { readJar } from "../../handset/jar/readJar.ts";
import { causeOf } from "../storage/failures.ts";
import type { JarEntry, JarFiles } from "../storage/JarStore.ts";
import { describeJar } from "./describeJar.ts";
import { freeId } from "./freeId.ts";
import type { Library } from "./Library.ts";
import { type Pair, pairFiles, readBytes } from "./pairFiles.ts";

/** What came of one drop. Each refusal and each failure of storage is a sentence. */
export interface Outcome {
  readonly added: JarEntry[];
  readonly refusals: string[];
  readonly storageFailures: string[];
}

/** A file that is refused changes nothing, and does not hold up the others. */
export async function installFiles(library: Library, files: readonly File[]): Promise<Outcome> {
  const { pairs, refusals } = await pairFiles(files);
  // Another tab may have installed more since this one listed them.
  const stored = await library.store.list().catch((error: Error) => error);
  const added = new Map<string, JarEntry>();
  const fileNames = new Map<string, string[]>();
  const storageFailures: string[] = [];
  for (const pair of pairs) {
    try {
      const { entries = [], newer = [] } = stored instanceof Error ? {} : stored;
      const { entry, files } = await prepare(pair, [...entries, ...library.installed.value], newer);
      try {
        // With no listing, the id may be another game's.
        if (stored instanceof Error) throw stored;
        await library.store.save(entry, files);
        library.unstored.delete(entry.id);
      } catch (error) {
        library.unstored.set(entry.id, files);
        storageFailures.push(`${entry.name} plays, but only until you leave this page: ${causeOf(error)}.`);
      }
      const others = library.installed.value.filter(({ id }) => id !== entry.id);
      library.installed.value = [...others, entry].sort((a, b) => (a.id < b.id ? -1 : 1));
      added.set(entry.id, entry);
      fileNames.set(entry.id, [...(fileNames.get(entry.id) ?? []), files.fileName]);
    } catch (error) {
      refusals.push((error as Error).message.replace(/\.?$/, "."));
    }
  }
  for (const { id, name } of added.values()) refusals.push(...describeCopies(name, fileNames.get(id) ?? []));
  return { added: [...added.values()], refusals, storageFailures };
}

/** A folder often has one game in several screen sizes, of which the last replaces the rest. */
function describeCopies(name: string, fileNames: readonly string[]): string[] {
  if (fileNames.length < 2) return [];
  const others = fileNames.slice(0, -1).join(", ");
  return [
    `Of ${fileNames.length} copies of ${name}, only ${fileNames.at(-1)} was kept. To use another, add it alone: ${others}.`,
  ];
}

/** Leaves the suite's record stores alone. */
export async function uninstall(library: Library, { id }: JarEntry): Promise<void> {
  await library.store.remove(id).catch((error) => {
    if (!library.unstored.has(id)) throw error;
  });
  library.unstored.delete(id);
  library.installed.value = library.installed.value.filter((entry) => entry.id !== id);
}

/** A suite is known by its name and vendor, as its record stores are. A new copy takes the old one's id and handset. */
async function prepare(
  { jar, jad }: Pair,
  known: readonly JarEntry[],
  reservedIds: readonly string[],
): Promise<{ entry: JarEntry; files: JarFiles }> {
  const files = { fileName: jar.name, jar: await readBytes(jar), jad };
  const contents = readJar(files.jar, jar.name, jad);
  const [name = "", vendor] = ["MIDlet-Name", "MIDlet-Vendor"].map((key) => contents.attributes.get(key));
  const old = known.findLast((entry) => entry.name === name && entry.vendor === vendor);
  const id = old?.id ?? freeId(name, [...known.map((entry) => entry.id), ...reservedIds]);
  return { entry: { ...describeJar(contents, id), device: old?.device }, files };
}
