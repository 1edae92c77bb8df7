import { get } from "idb-keyval";
import { openSaves } from "../storage/databases.ts";
import { withTimeout } from "../storage/failures.ts";
import type { Installation, JarEntry, JarFiles, Lineage } from "../storage/JarStore.ts";
import { type ConvertIcons, describeJar, detailsOf } from "./describeJar.ts";
import { nameOf } from "./Found.ts";
import { freeId } from "./freeId.ts";
import {
  type Contents,
  type Kin,
  type KinFinder,
  likelyOriginal,
  lineageOf,
  openFiles,
  ownSavesKey,
  suiteKeyOf,
} from "./kin.ts";

/** Whether the file is a newer copy of `original`, rather than another game. */
export type AskIfNewer = (fileName: string, original: Kin) => Promise<boolean>;

/** What the library holds, in this tab or another. */
export interface Shelved {
  readonly entries: readonly JarEntry[];
  readonly removed: readonly Lineage[];
  /** The ids of entries that only a newer Candybar can read. */
  readonly newer: readonly string[];
}

/** What installing takes, which differs between the page and the Worker that installs a collection. */
export interface Workshop {
  readonly kin: KinFinder;
  readonly convertIcons: ConvertIcons;
  readonly askIfNewer: AskIfNewer;
  /** Whether a JAR that is installed already, and brings no JAD that it lacks, comes to nothing. */
  readonly skipsDuplicates?: boolean;
  shelved(): Promise<Shelved>;
}

/**
 * Decides what a JAR becomes: the game that is installed already, a newer copy of one, or a game of its own. No JAR takes
 * another's place, and none gets another's saves unasked. The newcomer comes last, after an older copy that makes way.
 */
export async function planInstall(workshop: Workshop, files: JarFiles, folder = ""): Promise<Installation[]> {
  const contents = await openFiles(files);
  const newcomer = lineageOf(files, contents);
  let shelf = await workshop.shelved();
  const kin = await workshop.kin.find(newcomer, shelf.entries, shelf.removed);
  const same = kin.find(
    ({ mark, suiteKey, installed }) =>
      mark === newcomer.mark && (suiteKey === newcomer.suiteKey || (installed && !(files.jad && installed.hasJad))),
  );
  if (workshop.skipsDuplicates && same?.installed && (same.installed.hasJad || !files.jad)) return [];
  const likely = same ? undefined : likelyOriginal(newcomer, kin, files.jad !== undefined);
  const original = same ?? (likely && (await workshop.askIfNewer(files.fileName, likely)) ? likely : undefined);
  // The question may have stood for a long time.
  if (likely) shelf = await workshop.shelved();

  if (!original?.installed) {
    const savesKey = original?.savesKey ?? (await freeSavesKey(newcomer, kin));
    // The builds of a game often have one file name, and a folder each.
    const isAmbiguous = folder && kin.some(({ fileName }) => fileName === files.fileName);
    const remark = isAmbiguous ? nameOf(folder) : files.fileName;
    const { entry } = await beside(workshop, shelf, files, remark, savesKey, contents);
    const details = { ...detailsOf(contents), addedAt: Date.now(), folder: folder || undefined };
    return [{ entry: { ...entry, details }, files }];
  }
  const old = original.installed.entry;
  const oldFiles = await workshop.kin.holdings.filesOf(old);
  const successor = await inPlaceOf(workshop, old, { ...files, jad: files.jad ?? oldFiles.jad }, original.savesKey);
  if (same) return [successor];
  const { entry } = await beside(workshop, shelf, oldFiles, "older copy", original.savesKey);
  return [{ entry: { ...entry, device: old.device, details: old.details }, files: oldFiles }, successor];
}

/** Takes over an entry's id, handset and saves. */
export async function inPlaceOf(
  { convertIcons }: Workshop,
  old: JarEntry,
  files: JarFiles,
  savesKey: string,
): Promise<Installation> {
  const contents = await openFiles(files);
  const entry = await describeJar(contents, old.id, convertIcons);
  const name = old.suiteName === entry.name ? old.name : entry.name;
  const details = { ...old.details, ...detailsOf(contents) };
  return { entry: { ...complete(entry, files, name, savesKey), device: old.device, details }, files };
}

/** A new entry. If its name is taken, `remark` tells it apart. */
async function beside(
  { convertIcons }: Workshop,
  { entries, newer }: Shelved,
  files: JarFiles,
  remark: string,
  savesKey: string,
  opened?: Contents,
): Promise<Installation> {
  const contents = opened ?? (await openFiles(files));
  const [name = "", vendor] = ["MIDlet-Name", "MIDlet-Vendor"].map((key) => contents.attributes.get(key));
  const taken = new Set(entries.filter((entry) => entry.vendor === vendor).map((entry) => entry.name));
  let title = name;
  for (let number = 1; taken.has(title); number++) title = `${name} (${remark}${number > 1 ? ` ${number}` : ""})`;
  const id = freeId(name, [...entries.map((entry) => entry.id), ...newer]);
  return { entry: complete(await describeJar(contents, id, convertIcons), files, title, savesKey), files };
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
  // A packed game comes with a key of its own.
  if (newcomer.savesKey !== newcomer.suiteKey) return newcomer.savesKey;
  const own = ownSavesKey(newcomer);
  if (kin.some(({ savesKey }) => savesKey === newcomer.suiteKey)) return own;
  // Its saves may have come ahead of it, in a backup.
  const hasOwn = await withTimeout(get(own, openSaves())).catch(() => undefined);
  return hasOwn ? own : newcomer.suiteKey;
}
