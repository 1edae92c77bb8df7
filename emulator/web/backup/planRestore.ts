import { STORAGE_KEY as KEY_MAPPINGS } from "../controls/Control.ts";
import { layerOf } from "../controls/Mapping.ts";
import { freeId } from "../library/freeId.ts";
import type { JarEntry } from "../storage/JarStore.ts";
import { type Marks, mergeMarks } from "../storage/marks.ts";
import { examine, type Facts } from "./examine.ts";
import { type Item, idOf, isSame } from "./Item.ts";
import { keepApart } from "./keepApart.ts";
import { readItems } from "./places.ts";

interface Addition {
  readonly next: Item;
  readonly facts: Facts;
}

/** The browser has this item too, and it differs. */
export interface Conflict extends Addition {
  readonly previous: Item;
  readonly previousSavedAt?: number;
  /** Only then is replacing it proposed. */
  readonly isKnownOlderHere: boolean;
}

export interface Plan {
  readonly additions: readonly Addition[];
  readonly conflicts: readonly Conflict[];
  readonly unchanged: number;
}

/** Compares the items of a backup, which have been checked, with what is stored. */
export async function planRestore(items: readonly Item[]): Promise<Plan> {
  const stored = await readItems([...new Set(items.map(({ kind }) => kind))]);
  const byId = new Map(stored.map((item) => [idOf(item), item]));
  const additions: Addition[] = [];
  const conflicts: Conflict[] = [];
  for (const item of withLocalIds(keepApart(items, stored), stored)) {
    const previous = byId.get(idOf(item));
    const isMerged = item.kind === "marks" && previous !== undefined && !(examine(previous) instanceof Error);
    const next = isMerged ? merged(previous, item) : item;
    if (previous && isSame(previous, next)) continue;
    const facts = examine(next) as Facts;
    if (previous) {
      const { savedAt: previousSavedAt } = examine(previous) as Partial<Facts>;
      const isKnownOlderHere = isMerged || (previousSavedAt ?? Infinity) < (facts.savedAt ?? 0);
      conflicts.push({ next, facts, previous, previousSavedAt, isKnownOlderHere });
    } else additions.push({ next, facts });
  }
  return { additions, conflicts, unchanged: items.length - additions.length - conflicts.length };
}

function merged(here: Item, inFile: Item): Item {
  const marks = here.value as Marks;
  return { ...here, value: { ...marks, ...mergeMarks(marks, inFile.value as Marks) } };
}

const gamesIn = (items: readonly Item[]) =>
  items.filter(({ kind }) => kind === "game").map(({ value }) => value as JarEntry);

/** A game is known by its name and vendor. Its id depends on what else was installed, so it may differ here. */
function withLocalIds(items: readonly Item[], stored: readonly Item[]): Item[] {
  const installed = gamesIn(stored);
  const known = [...installed];
  const ids = new Map<string, string>();
  for (const game of gamesIn(items)) {
    const taken = known.map(({ id }) => id);
    const twin = installed.find(({ name, vendor }) => name === game.name && vendor === game.vendor);
    const id = twin?.id ?? (taken.includes(game.id) ? freeId(game.name, taken) : game.id);
    known.push({ ...game, id });
    if (id === game.id) continue;
    for (const { id: old } of [game, ...(game.midlets ?? [])]) ids.set(old, id + old.slice(game.id.length));
  }
  const localId = (id: string) => ids.get(id) ?? id;
  return items.map((item) => {
    if (item.kind === "game") {
      const game = item.value as JarEntry;
      const midlets = game.midlets?.map((midlet) => ({ ...midlet, id: localId(midlet.id) }));
      return { ...item, key: localId(game.id), value: { ...game, id: localId(game.id), midlets } };
    }
    if (item.kind === "cover") return { ...item, key: localId(item.key) };
    if (item.kind === "marks") {
      const marks = item.value as Marks;
      const played = marks.played.map(([id, time]) => [localId(id), time]);
      return { ...item, value: { ...marks, favourites: marks.favourites.map(localId), played } };
    }
    if (item.kind !== "text" || item.key !== KEY_MAPPINGS || ids.size === 0) return item;
    const mappings = JSON.parse(item.value as string);
    const games = Object.entries(layerOf(mappings.games)).map(([id, layer]) => [localId(id), layer]);
    return { ...item, value: JSON.stringify({ ...mappings, games: Object.fromEntries(games) }) };
  });
}
