import type { JarEntry, JarStore, Listed } from "../../storage/JarStore.ts";
import type { Marks } from "../../storage/marks.ts";
import { detailsOf } from "../describeJar.ts";
import { contentsOf } from "../kin.ts";

export const FILTERS = { all: "All", favourites: "Favourites", recent: "Recent" };
export const ORDERS = { name: "Name", played: "Last played", added: "Last added", vendor: "Vendor", size: "Size" };

export interface Query {
  readonly text: string;
  readonly filter: keyof typeof FILTERS;
  readonly order: keyof typeof ORDERS;
}

const { compare } = new Intl.Collator(undefined, { numeric: true });

/** Without case, accents or punctuation, so that "pacman" finds "Pac-Man". */
const fold = (text: string) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s]/gu, "");

/** By name. */
export function indexOf(entries: readonly JarEntry[]): Listed[] {
  const listed = entries.map(({ id, name, vendor, fileName = "", midlets = [], details }): Listed => {
    const { version = "", size = 0, addedAt = 0, folder = "" } = details ?? {};
    const texts = [name, vendor, fileName, version, folder, ...midlets.map((midlet) => midlet.name)];
    return { id, name, vendor, size, addedAt, words: fold(texts.join(" ")) };
  });
  return listed.sort((a, b) => compare(a.name, b.name));
}

/** Reads every entry, and stores the index for next time. */
export async function rebuildIndex(store: JarStore): Promise<Listed[]> {
  for (const { id, details } of (await store.list()).entries) if (!details) await addDetails(store, id).catch(() => {});
  return store.reindex(indexOf);
}

/** Candybar 0.1.0 kept none. A game for which this fails is listed without. */
async function addDetails(store: JarStore, id: string): Promise<void> {
  const files = await store.filesOf(id);
  await store.change(id, { fileName: files.fileName, details: detailsOf(contentsOf(files)) });
}

/** The games that have every word of the query, in its order and then by name. */
export function select(index: readonly Listed[], { favourites, played }: Marks, query: Query): Listed[] {
  const words = fold(query.text).split(/\s+/);
  const times = new Map(played);
  const only = { all: undefined, favourites: new Set(favourites), recent: times }[query.filter];
  const found = index.filter((game) => (!only || only.has(game.id)) && words.every((one) => game.words.includes(one)));
  const orders: Record<Query["order"], ((a: Listed, b: Listed) => number) | undefined> = {
    name: undefined,
    played: (a, b) => (times.get(b.id) ?? 0) - (times.get(a.id) ?? 0),
    added: (a, b) => b.addedAt - a.addedAt,
    vendor: (a, b) => compare(a.vendor, b.vendor),
    size: (a, b) => b.size - a.size,
  };
  const order = orders[query.order];
  return order ? found.sort(order) : found;
}
