import { entries, set } from "idb-keyval";
import type { Facilities } from "./facilities.ts";
import { withTimeout } from "./failures.ts";
import { Journal, listJournals, readJournal, removeJournal } from "./Journal.ts";
import { type Release, takeTurn } from "./locks.ts";
import { stampOf } from "./stampOf.ts";

// A suite's text is in IndexedDB. While a tab is saving it, and after that tab has died, its journal is newer.

const FOLDER = "saves";
const VERSION = 1;

interface Head {
  version: number;
  key: string;
  text: string;
}

/** Each entry is more of the text. */
export type SavesJournal = Journal<Head, string>;

export const headOf = (key: string, text: string): Head => ({ version: VERSION, key, text });

export const UNANSWERED = "another tab has this game open, and does not answer";

export const takeSavesTurn = ({ locks }: Facilities, key: string, onAsked?: () => void): Promise<Release | undefined> =>
  takeTurn(locks, `saves ${key}`, onAsked);

/** Every suite's latest text, by its key. */
export async function readSaves(facilities: Facilities): Promise<Map<string, string>> {
  const folder = await facilities.folder(FOLDER).catch(() => undefined);
  // Journals first, since one is removed only after the database has caught up with it.
  const read = (name: string) => folder && textIn(folder, name).catch(() => undefined);
  const newer = await Promise.all((await listJournals(folder)).map(read));
  const stored = await withTimeout(entries<IDBValidKey, string>(facilities.saves));
  const texts = new Map(stored.filter((entry): entry is [string, string] => typeof entry[0] === "string"));
  for (const head of newer) if (head) texts.set(head.key, head.text);
  return texts;
}

/** Moves into the database what a journal holds. It must be this tab's turn. */
export async function settleSaves(facilities: Facilities, key: string): Promise<void> {
  const folder = await facilities.folder(FOLDER);
  if (!folder) return;
  const head = await textIn(folder, stampOf(key));
  if (head) await withTimeout(set(key, head.text, facilities.saves));
  await removeJournal(folder, stampOf(key));
}

export async function createSavesJournal(facilities: Facilities, key: string): Promise<SavesJournal | undefined> {
  const folder = await facilities.folder(FOLDER);
  return folder && Journal.create(folder, stampOf(key));
}

/** Lets `change` work on the database alone, while no game in any tab saves. */
export async function changeSaves(facilities: Facilities, key: string, change: () => Promise<void>): Promise<void> {
  const release = await takeSavesTurn(facilities, key);
  if (!release) throw new Error(UNANSWERED);
  await settleSaves(facilities, key).then(change).finally(release);
}

async function textIn(folder: FileSystemDirectoryHandle, name: string): Promise<Head | undefined> {
  const [head, ...more] = (await readJournal<Head, string>(folder, name)) ?? [];
  if (head && head.version !== VERSION) throw new Error("a newer Candybar was saving this game");
  return head && { ...head, text: head.text + more.join("") };
}
