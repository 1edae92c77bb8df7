import { isPackedSavesKey } from "../../../suite/isPacked.ts";
import type { JarEntry, Listed } from "../../storage/JarStore.ts";
import { kinOfEntry, ownSavesKey, savesKeyOf, suiteKeyOf } from "../kin.ts";
import type { Library } from "../Library.ts";

/** A set of in-game saves that a game could have, and the other builds that have it. */
export interface SavesChoice {
  readonly savesKey: string;
  readonly sharers: readonly string[];
}

/**
 * Its present saves first. There are no others for a game that alone has saves to which no choice would lead back: the
 * first build of a game lends its saves, and borrows none.
 */
export async function savesChoicesOf(library: Library, index: readonly Listed[], entry: JarEntry) {
  const { vendor, name, suiteName = name } = entry;
  const alike = index.filter((one) => one.id !== entry.id && one.vendor === vendor && one.name.startsWith(suiteName));
  const others = await Promise.all(alike.map(({ id }) => library.store.entryOf(id)));
  // Anyone can give a packed game any name, so that makes it no build of another.
  const isBuild = (one: JarEntry) =>
    suiteKeyOf(one) === suiteKeyOf(entry) && ![one, entry].some(({ savesKey }) => isPackedSavesKey(savesKey));
  const builds = others.filter((one): one is JarEntry => !!one && isBuild(one));
  const choiceOf = (savesKey: string): SavesChoice => ({
    savesKey,
    sharers: builds.filter((one) => savesKeyOf(one) === savesKey).map((one) => one.name),
  });
  const present = choiceOf(savesKeyOf(entry));
  if (builds.length === 0) return [present];
  const own = ownSavesKey(await kinOfEntry(library, entry));
  if (present.savesKey !== own && present.sharers.length === 0) return [present];
  return [...new Set([present.savesKey, own, ...builds.map(savesKeyOf)])].map(choiceOf);
}

/** No save is moved or deleted, so choosing again undoes it. */
export async function chooseSaves(library: Library, entry: JarEntry, savesKey: string): Promise<void> {
  await library.store.change(entry.id, { savesKey: savesKey === suiteKeyOf(entry) ? undefined : savesKey });
  await library.refresh();
}
