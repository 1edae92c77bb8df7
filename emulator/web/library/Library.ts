import { batch, computed, signal } from "@preact/signals";
import type { Catalog, CatalogEntry } from "../../suite/Catalog.ts";
import { showBackups } from "../backup/showBackups.ts";
import type { Frame, Source } from "../phone/protocol.ts";
import { type Notices, STORAGE_FAILED } from "../shell/Notices.ts";
import { fetchCatalog, fetchSuite } from "../shell/suiteServer.ts";
import { causeOf, isDenied } from "../storage/failures.ts";
import { isJar, type JarEntry, type JarFiles, JarStore } from "../storage/JarStore.ts";
import { type Marks, NO_MARKS, shortlistOf } from "../storage/marks.ts";
import { jarFileOf } from "./jarFileOf.ts";
import { jarSourceOf } from "./jarSourceOf.ts";

/** In the phone's menu, it stands for the games that are not listed there. */
export const ALL_GAMES: CatalogEntry = { id: "*", name: "All your games…", description: "", icon: null };

/** Every game that the page can run: the site's, then the JARs that the user has installed. */
export class Library {
  readonly site = signal<readonly CatalogEntry[]>([]);
  /** Those at hand: all of a small library, and of a large one the shortlist and whatever has been recalled. */
  readonly installed = signal<readonly JarEntry[]>([]);
  /** Whether there are too many for the phone's menu. */
  readonly isLarge = signal(false);
  readonly marks = signal(NO_MARKS);
  readonly suites = computed<readonly CatalogEntry[]>(() => [...this.site.value, ...this.installed.value]);
  /** What can be launched: a suite of several MIDlets gives way to them. */
  readonly games = computed(() => this.suites.value.flatMap((suite) => suite.midlets ?? suite));
  /** What the phone's menu lists. */
  readonly menu = computed(() => (this.isLarge.value ? this.#shortMenu() : this.suites.value));
  readonly store = new JarStore();
  /** By id, the JARs that last only as long as the page: a served one, and any that could not be stored. */
  readonly unstored = new Map<string, JarFiles>();
  /** How the open view runs a suite. */
  play: (id: string) => void = () => {};
  /** How the open view gets ready for a JAR that will run once it is installed. */
  readAhead?: (files: JarFiles) => void;
  /** How the open view takes a dropped backup. */
  restore = (file: File): void => void showBackups({ notices: this.notices }, file);
  /** How the open view plays on from a dropped save state, if it can. */
  loadState?: (id: string, file: File) => void;

  /** The last screen of the installed game that was played last, which can be made its cover. */
  lastSeen?: { readonly id: string; readonly frame: Frame };

  readonly isShelfOpen = signal(false);
  /** Whether a question about a new JAR is on show. */
  readonly isAsking = signal(false);
  /** Whether a JAR is likely to be run soon, so that what it needs is worth downloading now. */
  readonly expectsJar = signal(false);

  /** The id of the suite whose JAR the server builds again at each save. */
  #rebuilt: string | undefined;
  /** The menu has it too, since that is where one of a suite's MIDlets is chosen. */
  readonly #recalled = signal<string | undefined>(undefined);

  constructor(readonly notices: Notices) {}

  async open(): Promise<Catalog> {
    const [catalog] = await Promise.all([fetchCatalog(), this.refresh()]);
    this.#rebuilt = catalog.rebuilds ? catalog.start : undefined;
    this.site.value = catalog.suites.some(isJar)
      ? await (await import("./servedJar.ts")).withServedJar(catalog.suites, this.unstored)
      : catalog.suites;
    return catalog;
  }

  /** Reads the games at hand again. */
  async refresh(wanted: readonly string[] = []): Promise<void> {
    try {
      const held = this.installed.peek().map(({ id }) => id);
      const { entries, newer, marks, isLarge } = await this.store.listSome([...held, ...wanted]);
      const unstored = this.installed.peek().filter(({ id }) => this.unstored.has(id));
      batch(() => {
        this.installed.value = [...entries.filter(({ id }) => !this.unstored.has(id)), ...unstored];
        this.marks.value = marks;
        this.isLarge.value = isLarge;
      });
      if (newer.length > 0) this.notices.add("Some games need a newer Candybar", newer.join(", "));
    } catch (error) {
      // The phone tells of denied storage, and once is enough.
      if (!isDenied(error)) this.#tell("Your own games could not be listed")(error);
    }
  }

  /** Brings a game to hand, if it is installed, so that `find` finds it. */
  async recall(id: string | undefined): Promise<void> {
    const suiteId = jarFileOf(id)?.toLowerCase();
    if (!suiteId) return;
    if (!this.find(id)) await this.refresh([suiteId]);
    this.#recalled.value = suiteId;
  }

  async mark(change: (marks: Marks) => Marks): Promise<void> {
    this.marks.value = await this.store.mark(change);
    if (this.isLarge.value && !shortlistOf(this.marks.value).every((id) => this.find(id))) await this.refresh();
  }

  /** The id of a suite of several MIDlets finds the first. */
  find(id: string | undefined): CatalogEntry | undefined {
    const isNamed = (entry: CatalogEntry) => entry.id.toLowerCase() === id?.toLowerCase();
    return this.games.value.find(isNamed) ?? this.suites.value.find(isNamed)?.midlets?.[0];
  }

  /** The JAR that a game comes from, if it does. */
  jarOf(game: CatalogEntry | undefined): JarEntry | undefined {
    return this.suites.value
      .filter(isJar)
      .find((suite) => (suite.midlets ?? [suite]).some(({ id }) => id === game?.id));
  }

  async sourceOf(listed: CatalogEntry): Promise<Source> {
    const mayHaveChanged = (this.jarOf(listed) ?? listed).id === this.#rebuilt;
    if (mayHaveChanged) await this.open();
    const game = mayHaveChanged ? (this.find(listed.id) ?? this.find(this.#rebuilt) ?? listed) : listed;
    const suite = this.jarOf(game);
    if (!suite) return fetchSuite(game.id);
    const files = await this.filesOf(suite);
    const midlet = suite.midlets?.findIndex(({ id }) => id === game.id) ?? 0;
    return jarSourceOf(suite, files, midlet);
  }

  async filesOf({ id }: JarEntry): Promise<JarFiles> {
    return this.unstored.get(id) ?? this.store.filesOf(id);
  }

  rememberDevice({ id }: JarEntry, device: string): void {
    this.installed.value = this.installed.value.map((entry) => (entry.id === id ? { ...entry, device } : entry));
    if (!this.unstored.has(id))
      this.store.change(id, { device }).catch(this.#tell("The handset could not be remembered"));
  }

  #shortMenu(): CatalogEntry[] {
    const ids = new Set([...shortlistOf(this.marks.value), this.#recalled.value, ...this.unstored.keys()]);
    const own = [...ids].flatMap((id) => this.installed.value.find((entry) => entry.id === id) ?? []);
    return [ALL_GAMES, ...own, ...this.site.value];
  }

  #tell(outcome: string): (error: unknown) => void {
    return (error) => this.notices.add(STORAGE_FAILED, `${outcome}: ${causeOf(error)}.`);
  }
}
