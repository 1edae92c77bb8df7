import { suiteKey } from "../../api/midp/rms/RecordStores.ts";
import type { Slot } from "../states/SlotStore.ts";
import { JarStore } from "../storage/JarStore.ts";
import { isSecondPhonesKey } from "../storage/secondPhonesKey.ts";
import { examine } from "./examine.ts";
import type { Item } from "./Item.ts";
import { readItems } from "./places.ts";

/** All that one suite has saved: its record stores, and the states of every version and MIDlet of it. */
export interface SavedGame {
  readonly key: string;
  readonly name: string;
  readonly vendor: string;
  readonly items: Item[];
  savedAt: number;
}

/** By name. A game need not be installed. Damaged saves are listed if their key names the game, so they can be deleted. */
export async function listSavedGames(): Promise<SavedGame[]> {
  const games = new Map<string, SavedGame>();
  const { entries } = await new JarStore().list();
  for (const item of await readItems(["saves", "state"])) {
    const facts = examine(item);
    const { suite = suiteInKey(item), savedAt = 0 } = facts instanceof Error ? {} : facts;
    if (!suite) continue;
    const { vendor, name } = suite;
    const key = item.kind === "saves" ? item.key : ((item.value as Slot).savesKey ?? suiteKey(vendor, name));
    // Two games can have one name and vendor, and the library has told them apart.
    const own = entries.find((entry) => entry.savesKey === key)?.name ?? name;
    const title = isSecondPhonesKey(key) ? `${own}, on the second phone` : own;
    const game = games.get(key) ?? { key, name: title, vendor, items: [], savedAt };
    game.items.push(item);
    game.savedAt = Math.max(game.savedAt, savedAt);
    games.set(key, game);
  }
  return [...games.values()].sort((a, b) => a.name.localeCompare(b.name));
}

function suiteInKey({ kind, key }: Item): { vendor: string; name: string } | undefined {
  if (kind !== "saves") return undefined;
  const [vendor, name] = JSON.parse(key);
  return { vendor, name };
}
