import { signal } from "@preact/signals";
import { download } from "../shell/download.ts";
import type { SheetNews } from "../shell/Sheet.tsx";
import { takeDeadTrails } from "../states/Trail.ts";
import { browserFacilities } from "../storage/facilities.ts";
import { causeOf } from "../storage/failures.ts";
import { type Backup, safeName, writeBackup } from "./backupFile.ts";
import { examine } from "./examine.ts";
import type { Item } from "./Item.ts";
import { makeChanges } from "./makeChanges.ts";
import { type Change, readItems } from "./places.ts";
import { type Plan, planRestore } from "./planRestore.ts";
import { readBackup } from "./readBackup.ts";
import { listSavedGames, type SavedGame } from "./savedGames.ts";
import { countOf } from "./wording.ts";

/** A file that has been checked, and what restoring it would do. */
interface Offer extends Backup, Plan {
  readonly fileName: string;
}

/** The state of the backups dialog. */
export class Backups {
  readonly games = signal<readonly SavedGame[] | undefined>(undefined);
  readonly offer = signal<Offer | undefined>(undefined);
  readonly news = signal<SheetNews>({ status: "", problems: [] });
  readonly isBusy = signal(false);
  /** Saves and states are read at each launch, but the rest only when the page opens. */
  readonly needsReload = signal(false);

  /** `endGame` resolves once nothing in this tab will save. */
  constructor(private readonly endGame: () => Promise<void>) {}

  list(): Promise<void> {
    return this.#attempt("Saves could not be listed", async () => {
      this.games.value = await listSavedGames();
      return {};
    });
  }

  backUp(): Promise<void> {
    return this.#attempt("No backup was made", async () => this.#download("Candybar", await readItems()));
  }

  export(game: SavedGame): Promise<void> {
    return this.#attempt("Not exported", async () => this.#download(`${game.name} saves`, await itemsOf(game)));
  }

  delete(game: SavedGame): Promise<void> {
    return this.#attempt("Not deleted", async () => {
      await this.endGame();
      const items = await itemsOf(game);
      await makeChanges(items.map((previous) => ({ previous })));
      // Or the next launch would bring a place back.
      for (const { key } of items.filter(({ kind }) => kind === "state"))
        await takeDeadTrails(browserFacilities(), key.split("/")[0], async () => {});
      this.games.value = await listSavedGames();
      return { status: `Deleted the saves of ${game.name}.` };
    });
  }

  open(file: File): Promise<void> {
    return this.#attempt("Nothing was restored", async () => {
      const backup = await readBackup(file);
      this.offer.value = { fileName: file.name, ...backup, ...(await planRestore(backup.items)) };
      return {};
    });
  }

  restore(offer: Offer, changes: readonly Change[]): Promise<void> {
    return this.#attempt("Not restored", async () => {
      await this.endGame();
      try {
        await makeChanges(changes);
      } catch (error) {
        this.offer.value = { ...offer, ...(await planRestore(offer.items)) };
        throw error;
      }
      this.needsReload.value ||= changes.some(({ next }) => next?.kind !== "saves" && next?.kind !== "state");
      this.offer.value = undefined;
      this.games.value = await listSavedGames();
      return { status: `Restored ${countOf(changes.length, "item")}.` };
    });
  }

  cancel(): void {
    this.offer.value = undefined;
    this.news.value = { status: "", problems: [] };
  }

  /** An item that could not be restored is left out, or it would have the whole file refused. */
  #download(title: string, stored: readonly Item[]): Partial<SheetNews> {
    const problems: string[] = [];
    const items = stored.filter((item) => {
      const facts = examine(item);
      if (facts instanceof Error) problems.push(`Left out ${facts.message}.`);
      return !(facts instanceof Error);
    });
    if (items.length === 0) return { status: "There is nothing to back up yet.", problems };
    // Swedish writes a date as ISO 8601 does, in local time.
    const name = safeName(`${title} ${new Date().toLocaleDateString("sv")}.candybar`);
    download(name, writeBackup({ createdAt: Date.now(), items }));
    return { status: `Downloading ${countOf(items.length, "item")} as ${name}.`, problems };
  }

  async #attempt(failure: string, action: () => Promise<Partial<SheetNews>>): Promise<void> {
    if (this.isBusy.value) return;
    this.isBusy.value = true;
    this.news.value = { status: "Working…", problems: [] };
    const news = await action().catch((error) => ({ problems: [`${failure}: ${causeOf(error)}.`] }));
    this.news.value = { status: "", problems: [], ...news };
    this.isBusy.value = false;
  }
}

/** Read afresh, since the game may have saved after it was listed. */
const itemsOf = async ({ key }: SavedGame) => (await listSavedGames()).find((game) => game.key === key)?.items ?? [];
