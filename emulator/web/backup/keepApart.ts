import { suiteKey } from "../../api/midp/rms/RecordStores.ts";
import { isPacked } from "../../suite/isPacked.ts";
import { contentsOf, ownSavesKey, savesKeyOf, suiteKeyOf } from "../library/kin.ts";
import { PACKED_MAIN_CLASSES } from "../library/packedContents.ts";
import type { Slot } from "../states/SlotStore.ts";
import type { JarEntry } from "../storage/JarStore.ts";
import { stampOf } from "../storage/stampOf.ts";
import { examine, type Facts } from "./examine.ts";
import type { Item } from "./Item.ts";

const entryOf = (game: Item) => game.value as JarEntry;
const markOf = ({ files: [jar] }: Item) => jar && stampOf(jar.bytes);

/**
 * Two browsers may each have given one name, and one key for saves, to different JARs. Renames a backup's games and moves
 * their saves to suit this browser, so that no JAR replaces another, and no game gets another's saves.
 */
export function keepApart(items: readonly Item[], stored: readonly Item[]): Item[] {
  const [games, installed] = [items, stored].map((list) => list.filter(({ kind }) => kind === "game"));
  const [namesakesOf, ownersOf] = [suiteKeyOf, savesKeyOf].map((keyOf) => finderBy(keyOf, installed));
  const twins = new Map(games.map((game) => [game, namesakesOf(game).find((one) => markOf(one) === markOf(game))]));

  const moves = new Map<string, string>();
  // A JAR that is here already has the first word on where its saves lie.
  for (const [game, twin] of twins) if (twin) moves.set(savesKeyOf(entryOf(game)), savesKeyOf(entryOf(twin)));
  for (const game of games) {
    const key = savesKeyOf(entryOf(game));
    if (moves.has(key)) continue;
    const owners = ownersOf(game);
    if (owners.length > 0 && !owners.some((owner) => startAlike(owner, game)))
      moves.set(key, ownSavesKey({ suiteKey: suiteKeyOf(entryOf(game)), mark: markOf(game) }));
  }
  const keys = items.filter(({ kind }) => kind === "saves").map(({ key }) => key);
  const moved = (key: string) => moves.get(key) ?? key;
  // Saves that the backup has apart cannot both have one key.
  const crowded = () =>
    keys.find((key) => moved(key) !== key && keys.filter((k) => moved(k) === moved(key)).length > 1);
  for (let key = crowded(); key; key = crowded()) moves.delete(key);

  const taken = installed.map(entryOf);
  return items.map((item) => {
    if (item.kind === "saves") return { ...item, key: moved(item.key) };
    if (item.kind === "state") return moveState(item, moved);
    if (item.kind !== "game") return item;
    const entry = entryOf(item);
    const twin = twins.get(item);
    const name = twin ? entryOf(twin).name : freeName(entry, item.files[0].name, taken);
    taken.push({ ...entry, name });
    // When and whence this browser got the same JAR is no difference to ask about.
    const { details, fileName = entry.fileName } = twin ? entryOf(twin) : entry;
    const known = details ? { ...entry, fileName, details } : entry;
    return { ...item, value: relabel(known, name, moved(savesKeyOf(entry))) };
  });
}

/** Finds those of `games` that have the same key as another game, without going through thousands each time. */
function finderBy(keyOf: (entry: JarEntry) => string, games: readonly Item[]): (game: Item) => Item[] {
  const groups = new Map<string, Item[]>();
  const find = (game: Item) => groups.get(keyOf(entryOf(game))) ?? [];
  for (const game of games) groups.set(keyOf(entryOf(game)), [...find(game), game]);
  return find;
}

/** One that starts from another class is another game. */
function startAlike(a: Item, b: Item): boolean {
  const classes = mainClassesOf(a);
  return mainClassesOf(b).some((name) => classes.includes(name));
}

function mainClassesOf({ files: [jar, jad] }: Item): string[] {
  if (jar && isPacked(jar.bytes)) return PACKED_MAIN_CLASSES;
  try {
    return contentsOf({ fileName: jar.name, jar: jar.bytes, jad: jad?.bytes }).midlets.map((one) => one.className);
  } catch {
    return [];
  }
}

function freeName({ name, suiteName = name, vendor }: JarEntry, fileName: string, taken: readonly JarEntry[]): string {
  let title = name;
  const isTaken = () => taken.some((entry) => entry.name === title && entry.vendor === vendor);
  for (let number = 1; isTaken(); number++) title = `${suiteName} (${fileName}${number > 1 ? ` ${number}` : ""})`;
  return title;
}

function relabel(entry: JarEntry, name: string, savesKey: string): JarEntry {
  if (name === entry.name && savesKey === savesKeyOf(entry)) return entry;
  const { suiteName = entry.name } = entry;
  return {
    ...entry,
    name,
    suiteName: name === suiteName ? undefined : suiteName,
    savesKey: savesKey === suiteKeyOf(entry) ? undefined : savesKey,
  };
}

function moveState(state: Item, moved: (key: string) => string): Item {
  const slot = state.value as Slot;
  const { suite } = examine(state) as Required<Facts>;
  const key = slot.savesKey ?? suiteKey(suite.vendor, suite.name);
  return moved(key) === key ? state : { ...state, value: { ...slot, savesKey: moved(key) } };
}
