import type { ReadonlySignal } from "@preact/signals";
import type { Profile } from "../../handset/profile/Profile.ts";
import type { CatalogEntry } from "../../suite/Catalog.ts";
import { jarFileOf } from "../library/jarFileOf.ts";
import type { Library } from "../library/Library.ts";
import type { Program, Replay } from "../phone/protocol.ts";
import type { Notices } from "../shell/Notices.ts";
import type { HandsetChoice } from "./HandsetChoice.ts";

interface LaunchHost {
  readonly handsets: HandsetChoice;
  readonly library: Library;
  readonly notices: Notices;
  readonly game: ReadonlySignal<CatalogEntry | undefined>;
  readonly strict: ReadonlySignal<boolean>;
}

/** The menu has no `game`. */
export interface Launch {
  program: Program;
  game?: CatalogEntry;
  profile: Profile;
  /** Whether the browser's Back button leads from here to what ran before. */
  isStep?: boolean;
}

interface OpenOptions {
  replay?: Replay;
  /** Instead of the handset that the game would get. */
  profile?: Profile;
  isStep?: boolean;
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

  async open(id: string, { replay, profile: given, isStep }: OpenOptions = {}): Promise<void> {
    const { library, handsets, strict } = this.host;
    const choice = ++this.#choice;
    const game = library.find(id);
    if (!game) return this.#explainMissing(id);
    // The id is that of a suite of several MIDlets.
    if (game.id.toLowerCase() !== id.toLowerCase() && !replay) return this.showMenu({ selectedId: game.id, isStep });
    this.#listed = undefined;
    try {
      const [source, profile] = await Promise.all([library.sourceOf(game), given ?? handsets.for(game)]);
      if (choice === this.#choice)
        this.launch({ program: { type: "suite", source, strict: strict.value, replay }, game, profile, isStep });
    } catch (error) {
      if (choice === this.#choice) this.giveUp(`${game.name} could not be loaded`, error);
    }
  }

  showMenu({ selectedId = this.host.game.value?.id, isStep = false, profile = this.host.handsets.usual } = {}): void {
    this.#choice++;
    this.#listed = this.host.library.menu.value;
    const program = { type: "menu", suites: this.#listed, selectedId } as const;
    this.launch({ program, profile, isStep });
  }

  /** After a change of the library: ends a game that is gone, or shows the menu afresh with a new game in sight. */
  followLibrary(): void {
    const { library, game } = this.host;
    const listed = this.#listed;
    const suites = library.menu.value;
    const isNew = ({ id }: CatalogEntry) => !listed?.some((suite) => suite.id === id);
    if (listed && listed !== suites) this.showMenu({ selectedId: suites.find(isNew)?.id });
    else if (game.value && !library.find(game.value.id)) this.showMenu();
  }

  giveUp(title: string, cause: unknown): void {
    this.host.notices.add(title, cause instanceof Error ? cause.message : String(cause));
    this.showMenu();
  }

  #explainMissing(id: string): void {
    const file = jarFileOf(id);
    if (file)
      this.giveUp(
        `This link needs ${file}`,
        "This browser does not have it. Add your copy under Your games, or drop it here.",
      );
    else this.giveUp(`There is no game called "${id}"`, "Choose one from the phone's menu.");
  }
}
