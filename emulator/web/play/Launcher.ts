import type { ReadonlySignal } from "@preact/signals";
import type { CatalogEntry } from "../../handset/Catalog.ts";
import type { Profile } from "../../handset/Profile.ts";
import type { Devices } from "../devices/Devices.ts";
import type { Library } from "../library/Library.ts";
import type { Program, Replay } from "../phone/protocol.ts";
import type { Notices } from "../shell/Notices.ts";

interface LaunchHost {
  readonly devices: Devices;
  readonly library: Library;
  readonly notices: Notices;
  readonly game: ReadonlySignal<CatalogEntry | undefined>;
  readonly strict: ReadonlySignal<boolean>;
}

/** Without `profile`, the program runs on the present handset. The menu has no `game`. */
export interface Launch {
  program: Program;
  game?: CatalogEntry;
  profile?: Profile;
}

/** Decides what runs next: a game on the handset that suits it, or else the games menu. */
export class Launcher {
  /** What the menu shows, while it is on the phone. */
  #listed: readonly CatalogEntry[] | undefined;
  /** Counts changes of program, so that a slow download cannot replace a later choice. */
  #choice = 0;

  constructor(
    private readonly host: LaunchHost,
    private readonly launch: (launch: Launch) => void,
  ) {}

  async open(id: string, { replay, keepsHandset }: { replay?: Replay; keepsHandset?: boolean } = {}): Promise<void> {
    const { library, strict } = this.host;
    const choice = ++this.#choice;
    const game = library.find(id);
    if (!game) return this.giveUp(`There is no game called "${id}"`, "Choose one from the phone's menu.");
    // The id is that of a suite of several MIDlets.
    if (game.id.toLowerCase() !== id.toLowerCase() && !replay) return this.showMenu(game.id);
    this.#listed = undefined;
    try {
      const [source, profile] = await Promise.all([
        library.sourceOf(game),
        keepsHandset ? undefined : this.#handsetFor(game),
      ]);
      if (choice === this.#choice)
        this.launch({ program: { type: "suite", source, strict: strict.value, replay }, game, profile });
    } catch (error) {
      if (choice === this.#choice) this.giveUp(`${game.name} could not be loaded`, error);
    }
  }

  showMenu(selectedId = this.host.game.value?.id): void {
    this.#choice++;
    this.#listed = this.host.library.suites.value;
    this.launch({ program: { type: "menu", suites: this.#listed, selectedId } });
  }

  /** Shows the menu afresh if it is on the phone and the library has changed. A new game is selected, to be in sight. */
  refreshMenu(): void {
    const listed = this.#listed;
    const suites = this.host.library.suites.value;
    if (listed && listed !== suites) this.showMenu(suites.find((suite) => !listed.includes(suite))?.id);
  }

  giveUp(title: string, cause: unknown): void {
    this.host.notices.add(title, cause instanceof Error ? cause.message : String(cause));
    this.showMenu();
  }

  /** For a JAR: the user's choice, unless that profile has been deleted, or else the suggestion. */
  async #handsetFor(game: CatalogEntry): Promise<Profile | undefined> {
    const jar = this.host.library.jarOf(game);
    return jar && (await this.host.devices.find([jar.device ?? [], jar.suggestion.device].flat()))[0];
  }
}
