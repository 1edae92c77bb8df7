import type { Profile } from "../../handset/profile/Profile.ts";
import type { CatalogEntry } from "../../suite/Catalog.ts";
import { DEFAULT_PROFILE } from "../defaultProfile.ts";
import type { Devices } from "../devices/Devices.ts";
import type { Library } from "../library/Library.ts";
import { isEmbed } from "../shell/address.ts";
import type { SettingsStore } from "../storage/SettingsStore.ts";

/** Which handset a game gets: a JAR has one of its own, and the menu and the site's games share the player's. */
export class HandsetChoice {
  #usual = DEFAULT_PROFILE;

  constructor(
    private readonly devices: Devices,
    private readonly library: Library,
    private readonly settings: SettingsStore,
  ) {}

  get usual(): Profile {
    return this.#usual;
  }

  /** Takes up the handset of the last visit, unless that profile has been deleted. An embed looks as its host chose. */
  async recall(): Promise<void> {
    if (isEmbed(location.search)) return;
    const { handset } = this.settings.current;
    if (handset && (await this.devices.has(handset))) this.#usual = await this.#first([handset]);
  }

  /** A URL's handset is for this visit only, and with a JAR for that game only. */
  async follow(id: string, game: CatalogEntry | undefined): Promise<Profile> {
    const profile = await this.#first([id]);
    if (!this.library.jarOf(game)) this.#usual = profile;
    return profile;
  }

  pick(profile: Profile, game: CatalogEntry | undefined): void {
    const jar = this.library.jarOf(game);
    if (jar) this.library.rememberDevice(jar, profile.id);
    else this.settings.change({ handset: profile.id });
    if (!jar || profile.id === this.#usual.id) this.#usual = profile;
  }

  /** For a JAR: the user's choice, unless that profile has been deleted, or else the suggestion. */
  async for(game: CatalogEntry): Promise<Profile> {
    const jar = this.library.jarOf(game);
    return jar ? this.#first([jar.device ?? [], jar.suggestion.device].flat()) : this.#usual;
  }

  async #first(ids: readonly string[]): Promise<Profile> {
    return (await this.devices.find(ids))[0] ?? this.#usual;
  }
}
