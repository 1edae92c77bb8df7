import { get } from "idb-keyval";
import { openSaves } from "../storage/databases.ts";
import { withTimeout } from "../storage/failures.ts";
import type { JarEntry, JarFiles, Lineage } from "../storage/JarStore.ts";
import { describeJar } from "./describeJar.ts";
import { freeId } from "./freeId.ts";
import { contentsOf, findKin, type Kin, likelyOriginal, lineageOf, ownSavesKey, suiteKeyOf } from "./kin.ts";
import type { Library } from "./Library.ts";

/** Whether the file is a newer copy of `original`, rather than another game. */
export type AskIfNewer = (fileName: string, original: Kin) => Promise<boolean>;

/** What the library holds, in this tab or another. */
export interface Shelved {
  readonly entries: readonly JarEntry[];
  readonly removed: readonly Lineage[];
  /** The ids of entries that only a newer Candybar can read. */
  readonly newer: readonly string[];
}

export interface Installation {
  readonly entry: JarEntry;
  readonly files: JarFiles;
}

/**
 * Decides what a JAR becomes: the game that is installed already, a newer copy of one, or a game of its own. No JAR takes
 * another's place, and none gets another's saves unasked. The newcomer comes last, after an older copy that makes way.
 */
export async function planInstall(
  library: Library,
  files: JarFiles,
  shelved: () => Promise<Shelved>,
  askIfNewer: AskIfNewer,
): Promise<Installation[]> {
  const contents = contentsOf(files);
  const newcomer = lineageOf(files, contents);
  let shelf = await shelved();
  const kin = await findKin(library, newcomer, shelf.entries, shelf.removed);
  const same = kin.find(
    ({ mark, suiteKey, installed }) =>
      mark === newcomer.mark && (suiteKey === newcomer.suiteKey || (installed && !(files.jad && installed.files.jad))),
  );
  const likely = same ? undefined : likelyOriginal(newcomer, kin, files.jad !== undefined);
  const original = same ?? (likely && (await askIfNewer(files.fileName, likely)) ? likely : undefined);
  // The question may have stood for a long time.
  if (likely) shelf = await shelved();

  if (!original?.installed) {
    const savesKey = original?.savesKey ?? (await freeSavesKey(newcomer, kin));
    return [await beside(shelf, files, files.fileName, savesKey, contents)];
  }
  const old = original.installed;
  const successor = await inPlaceOf(old.entry, { ...files, jad: files.jad ?? old.files.jad }, original.savesKey);
  if (same) return [successor];
  const { entry } = await beside(shelf, old.files, "older copy", original.savesKey);
  return [{ entry: { ...entry, device: old.entry.device }, files: old.files }, successor];
}

/** Takes over an entry's id, handset and saves. */
export async function inPlaceOf(old: JarEntry, files: JarFiles, savesKey: string): Promise<Installation> {
  const entry = await describeJar(contentsOf(files), old.id);
  const name = old.suiteName === entry.name ? old.name : entry.name;
  return { entry: { ...complete(entry, files, name, savesKey), device: old.device }, files };
}

/** A new entry. If its name is taken, `remark` tells it apart. */
async function beside(
  { entries, newer }: Shelved,
  files: JarFiles,
  remark: string,
  savesKey: string,
  contents = contentsOf(files),
): Promise<Installation> {
  const [name = "", vendor] = ["MIDlet-Name", "MIDlet-Vendor"].map((key) => contents.attributes.get(key));
  const isTaken = (title: string) => entries.some((entry) => entry.name === title && entry.vendor === vendor);
  let title = name;
  for (let number = 1; isTaken(title); number++) title = `${name} (${remark}${number > 1 ? ` ${number}` : ""})`;
  const id = freeId(name, [...entries.map((entry) => entry.id), ...newer]);
  return { entry: complete(await describeJar(contents, id), files, title, savesKey), files };
}

function complete(entry: JarEntry, { fileName }: JarFiles, name: string, savesKey: string): JarEntry {
  return {
    ...entry,
    name,
    fileName,
    suiteName: name === entry.name ? undefined : entry.name,
    savesKey: savesKey === suiteKeyOf(entry) ? undefined : savesKey,
  };
}

async function freeSavesKey(newcomer: Lineage, kin: readonly Kin[]): Promise<string> {
  const own = ownSavesKey(newcomer);
  if (kin.some(({ savesKey }) => savesKey === newcomer.suiteKey)) return own;
  // Its saves may have come ahead of it, in a backup.
  const hasOwn = await withTimeout(get(own, openSaves())).catch(() => undefined);
  return hasOwn ? own : newcomer.suiteKey;
}
