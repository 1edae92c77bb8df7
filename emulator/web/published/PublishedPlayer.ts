import { computed, signal } from "@preact/signals";
import type { Profile } from "../../handset/profile/Profile.ts";
import type { Catalog } from "../../suite/Catalog.ts";
import type { Publication } from "../../suite/Publication.ts";
import { Devices } from "../devices/Devices.ts";
import { Library } from "../library/Library.ts";
import { Player } from "../play/Player.ts";
import { linkTo } from "../shell/address.ts";
import { Notices } from "../shell/Notices.ts";
import { fetchSiteFile } from "../shell/suiteServer.ts";
import type { JarEntry, JarFiles } from "../storage/JarStore.ts";

export type Site = Publication<Profile>;

/** The site's own handsets, which came with its list of games. */
class PublishedDevices extends Devices {
  constructor(private readonly site: Site) {
    super(new Notices());
  }

  override async find(ids: readonly string[]): Promise<Profile[]> {
    return ids.flatMap((wanted) => this.site.profiles.find(({ id }) => id === wanted) ?? []);
  }
}

/** The site's own games, and nothing that a browser has stored. */
class PublishedLibrary extends Library {
  constructor(private readonly publication: Site) {
    super(new Notices());
    this.site.value = publication.suites.map((game) =>
      game.files ? { ...game, jar: true, lacking: [], suggestion: { device: game.device, reason: "" } } : game,
    );
  }

  override async open(): Promise<Catalog> {
    return { suites: this.site.value };
  }

  override async recall(): Promise<void> {}

  override async filesOf({ id }: JarEntry): Promise<JarFiles> {
    const files = this.publication.suites.find((game) => game.id === id)?.files;
    if (!files) throw new Error("It is not on this site.");
    const [jar, jad] = await Promise.all([download(files.jar), files.jad ? download(files.jad) : undefined]);
    return { fileName: files.jar, jar, jad };
  }
}

const download = async (name: string) => new Uint8Array(await (await fetchSiteFile(`suites/${name}`)).arrayBuffer());

/** A phone that plays an author's games and no others. */
export class PublishedPlayer extends Player {
  readonly title = document.title;
  readonly hasStarted = signal(false);
  /** Where there is one, the page needs no menu. */
  readonly onlyGame = computed(() => (this.library.games.value.length === 1 ? this.library.games.value[0] : undefined));

  constructor(readonly site: Site) {
    super(new PublishedDevices(site), new PublishedLibrary(site), new Notices());
  }

  /** Of the address, only a `game` that is on the site counts: hosts add parameters of their own. */
  override async start(search: string): Promise<void> {
    const asked = this.library.find(new URLSearchParams(search).get("game") ?? undefined);
    await this.handsets.follow(this.site.profiles[0].id, undefined);
    await super.start(linkTo({ game: (asked ?? this.onlyGame.value)?.id }));
    this.hasStarted.value = true;
  }

  /** The address and the title stay the author's. */
  protected override showAddress(): void {}
}
