import { computed, signal } from "@preact/signals";
import type { SheetNews } from "../../shell/Sheet.tsx";
import { type Cover, CoverStore } from "../../storage/CoverStore.ts";
import { causeOf } from "../../storage/failures.ts";
import type { JarEntry, Listed } from "../../storage/JarStore.ts";
import { Intake } from "../collection/Intake.ts";
import type { Report } from "../collection/Report.ts";
import { coverOf } from "../covers.ts";
import { uninstall } from "../installFiles.ts";
import type { Library } from "../Library.ts";
import { indexOf, type Query, rebuildIndex, select } from "./listing.ts";
import { chooseSaves } from "./sharing.ts";

/** What is read of a game only when it comes into sight. */
export interface Shown {
  readonly entry: JarEntry;
  readonly cover?: Cover;
}

export const NO_NEWS: SheetNews = { status: "", problems: [] };

/** The state of the library's dialog. It outlasts the dialog, as an installation and a search do. */
export class ShelfState {
  /** Undefined until it has been read. */
  readonly index = signal<readonly Listed[] | undefined>(undefined);
  readonly query = signal<Query>({ text: "", filter: "all", order: "name" });
  readonly found = computed(() => select(this.index.value ?? [], this.library.marks.value, this.query.value));
  readonly news = signal(NO_NEWS);
  readonly intake = new Intake();
  readonly report = signal<Report | undefined>(undefined);
  /** Counts the changes after which what is in sight must be read again. */
  readonly revision = signal(0);
  readonly #covers = new CoverStore();

  constructor(readonly library: Library) {}

  ask(change: Partial<Query>): void {
    this.query.value = { ...this.query.value, ...change };
    this.news.value = NO_NEWS;
  }

  showNewest(): void {
    this.query.value = { text: "", filter: "all", order: "added" };
  }

  async list(): Promise<void> {
    const { store, installed, unstored } = this.library;
    const show = (stored: readonly Listed[]) => {
      const passing = indexOf(installed.value.filter(({ id }) => unstored.has(id)));
      this.index.value = [...passing, ...stored.filter(({ id }) => !unstored.has(id))];
    };
    this.revision.value++;
    await this.#attempt("Your games could not be listed", async () => {
      const index = await store.index();
      if (index) show(index.games);
      // A tab of an older Candybar installs and removes without a thought for the index.
      if (!index || index.count !== (await store.count())) show(await rebuildIndex(store));
    });
    if (!this.index.value) show([]);
  }

  async read(id: string): Promise<Shown | undefined> {
    const { store, installed, unstored } = this.library;
    const passing = unstored.has(id) && installed.value.find((entry) => entry.id === id);
    if (passing) return { entry: passing };
    const [entry, cover] = await Promise.all([store.entryOf(id), this.#covers.of(id)]);
    return entry && { entry, cover };
  }

  setFavourite(id: string, isFavourite: boolean): Promise<void> {
    return this.#attempt("The favourite could not be stored", () =>
      this.library.mark(({ favourites, played }) => ({
        favourites: [...(isFavourite ? [id] : []), ...favourites.filter((other) => other !== id)],
        played,
      })),
    );
  }

  /** Makes a cover of the screen at which the last game was left. */
  chooseCover(): Promise<void> {
    return this.#attempt("The cover could not be stored", async () => {
      const seen = this.library.lastSeen;
      if (seen) await this.#covers.save(seen.id, coverOf(seen.frame, true));
      this.revision.value++;
    });
  }

  chooseSaves(entry: JarEntry, savesKey: string): Promise<void> {
    return this.#attempt("The choice could not be stored", async () => {
      await chooseSaves(this.library, entry, savesKey);
      this.revision.value++;
    });
  }

  remove(entry: JarEntry): Promise<void> {
    return this.#attempt(`${entry.name} could not be removed`, async () => {
      await uninstall(this.library, entry);
      this.index.value = this.index.value?.filter(({ id }) => id !== entry.id);
      this.news.value = { status: `Removed ${entry.name}.`, problems: [] };
    });
  }

  async #attempt(failure: string, action: () => Promise<void>): Promise<void> {
    await action().catch((error) => {
      this.news.value = { status: "", problems: [`${failure}: ${causeOf(error)}.`] };
    });
  }
}
