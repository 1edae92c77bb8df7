import { signal } from "@preact/signals";
import type { CatalogEntry } from "../../suite/Catalog.ts";
import { Devices } from "../devices/Devices.ts";
import { Library } from "../library/Library.ts";
import { Player } from "../play/Player.ts";
import { linkTo, readAddress } from "../shell/address.ts";
import { type Notice, Notices } from "../shell/Notices.ts";
import { EmbedNotices } from "./EmbedNotices.ts";

/** A phone that plays one game and no other. */
export class EmbeddedPlayer extends Player {
  /** Known once the game has been launched, or has failed to. */
  readonly onlyGame = signal<CatalogEntry | undefined>(undefined);
  /** Why there is nothing to play. */
  readonly refusal = signal<Notice | undefined>(undefined);

  constructor(override readonly notices = new EmbedNotices()) {
    // A frame is often denied storage, and a passer-by has no games or profiles there to be told about.
    const unheard = new Notices();
    super(new Devices(unheard), new Library(unheard), notices);
  }

  override async start(search: string): Promise<void> {
    try {
      const { game, device, strict } = readAddress(search);
      if (device && (await this.devices.find([device])).length === 0)
        throw new Error(`There is no handset called "${device}".`);
      await super.start(linkTo({ game, device, strict }));
      this.onlyGame.value = this.game.value ?? this.#find(game);
    } catch (error) {
      this.refusal.value = { title: "Nothing to play", detail: (error as Error).message };
    }
  }

  /** The menu is out of sight, so whatever a key picks in it means "again". */
  override choose(): void {
    if (this.onlyGame.value) super.choose(this.onlyGame.value.id);
  }

  override browse(): void {
    this.choose();
  }

  #find(id: string | undefined): CatalogEntry {
    const game = this.library.find(id);
    if (game) return game;
    const ids = this.library.site.value.map((suite) => suite.id).join(", ");
    if (!ids) throw new Error("The list of games could not be downloaded.");
    throw new Error(`${id ? `There is no game called "${id}"` : "The address names no game"}. Choose from ${ids}.`);
  }
}
