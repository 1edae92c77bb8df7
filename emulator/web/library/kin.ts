import { suiteKey } from "../../api/midp/rms/RecordStores.ts";
import { isPacked } from "../../suite/isPacked.ts";
import { type JarContents, readJar } from "../../suite/jar/readJar.ts";
import type { JarEntry, JarFiles, Lineage } from "../storage/JarStore.ts";
import { stampOf } from "../storage/stampOf.ts";
import { type PackedContents, packedContentsOf } from "./packedContents.ts";

/** As much of the library as it takes to read an installed JAR. */
interface Holdings {
  filesOf(entry: JarEntry): Promise<JarFiles>;
}

/** A JAR that is or was installed, and that a new one could be taken for. */
export interface Kin extends Lineage {
  readonly installed?: { readonly entry: JarEntry; readonly hasJad: boolean };
}

export const contentsOf = ({ jar, fileName, jad }: JarFiles) => readJar(jar, fileName, jad);

export type Contents = JarContents | PackedContents;

export const openFiles = async (files: JarFiles): Promise<Contents> =>
  isPacked(files.jar) ? packedContentsOf(files) : contentsOf(files);

export const suiteKeyOf = ({ vendor, name, suiteName = name }: JarEntry) => suiteKey(vendor, suiteName);

export const savesKeyOf = (entry: JarEntry) => entry.savesKey ?? suiteKeyOf(entry);

/** `savesKey` is the suite's own key, until it is known whose that is. */
export function lineageOf(files: JarFiles, contents: Contents): Lineage {
  if ("lineage" in contents) return contents.lineage;
  const { attributes, midlets } = contents;
  const [vendor = "", name = ""] = ["MIDlet-Vendor", "MIDlet-Name"].map((key) => attributes.get(key));
  const key = suiteKey(vendor, name);
  const mainClasses = midlets.map(({ className }) => className);
  return { name, fileName: files.fileName, mark: stampOf(files.jar), mainClasses, suiteKey: key, savesKey: key };
}

export async function kinOfEntry(library: Holdings, entry: JarEntry): Promise<Kin> {
  const files = await library.filesOf(entry);
  const lineage = lineageOf(files, await openFiles(files));
  return {
    ...lineage,
    name: entry.name,
    savesKey: savesKeyOf(entry),
    installed: { entry, hasJad: files.jad !== undefined },
  };
}

/** Finds the JARs that a new one could be taken for. It opens each only once, as a collection may have many `game.jar`. */
export class KinFinder {
  readonly #known = new WeakMap<JarEntry, Kin>();

  constructor(readonly holdings: Holdings) {}

  /** The installed come first, and of those the ones that have the suite's own name. */
  async find(newcomer: Lineage, entries: readonly JarEntry[], removed: readonly Lineage[]): Promise<Kin[]> {
    const key = newcomer.suiteKey;
    const isNamesake = (entry: JarEntry) =>
      entry.savesKey === key || ((entry.suiteName ?? entry.name) === newcomer.name && suiteKeyOf(entry) === key);
    // A JAD can rename a suite, and then only the file's name is left to go by.
    const related = entries
      .filter((entry) => isNamesake(entry) || entry.fileName === newcomer.fileName)
      .sort((a, b) => Number(a.suiteName !== undefined) - Number(b.suiteName !== undefined));
    const installed: Kin[] = [];
    for (const entry of related) {
      const kin = this.#known.get(entry) ?? (await kinOfEntry(this.holdings, entry));
      this.#known.set(entry, kin);
      installed.push(kin);
    }
    return [...installed, ...removed.filter((one) => [one.suiteKey, one.savesKey].includes(key))];
  }
}

/** One that starts from another class is another game. Whether one that does not is, only the user knows. */
export function likelyOriginal(newcomer: Lineage, kin: readonly Kin[], hasJad: boolean): Kin | undefined {
  const alike = kin.filter(
    ({ mainClasses, suiteKey, installed }) =>
      mainClasses.some((name) => newcomer.mainClasses.includes(name)) &&
      (suiteKey === newcomer.suiteKey || (!hasJad && installed?.hasJad)),
  );
  return alike.find(({ fileName }) => fileName === newcomer.fileName) ?? alike[0];
}

/** For a game whose vendor and name are another's too. The same JAR always gets the same key. */
export const ownSavesKey = ({ suiteKey, mark }: Pick<Lineage, "suiteKey" | "mark">) =>
  JSON.stringify([...JSON.parse(suiteKey), mark]);
