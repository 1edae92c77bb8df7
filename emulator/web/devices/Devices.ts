import { computed, signal } from "@preact/signals";
import type { Profile } from "../../handset/profile/Profile.ts";
import { PROFILES } from "../profiles.ts";
import type { Notices } from "../shell/Notices.ts";
import { causeOf, isDenied } from "../storage/failures.ts";
import { type CustomProfile, ProfileStore } from "../storage/ProfileStore.ts";

/** Every phone that the page can run: the built-in ones, then the user's own. */
export class Devices {
  readonly custom = signal<readonly CustomProfile[]>([]);
  readonly all = computed(() => [...PROFILES, ...this.custom.value.map(({ profile }) => profile)]);
  readonly isEditing = signal(false);
  readonly #store = new ProfileStore();
  readonly #loading: Promise<void>;

  constructor(readonly notices: Notices) {
    this.#loading = this.#load();
  }

  /** The profiles with these ids. The user is told of each id that has none. */
  async find(ids: readonly string[]): Promise<Profile[]> {
    const wanted = [...new Set(ids.map((id) => id.toLowerCase()))];
    if (!wanted.every((id) => this.isBuiltIn(id))) await this.#loading;
    return wanted.flatMap((id) => {
      const profile = this.all.value.find((candidate) => candidate.id === id);
      const advice = "Choose one under Handset. A custom profile must first be imported into this browser.";
      if (!profile) this.notices.add(`There is no handset called "${id}"`, advice);
      return profile ?? [];
    });
  }

  async has(id: string): Promise<boolean> {
    if (!this.isBuiltIn(id)) await this.#loading;
    return this.all.value.some((profile) => profile.id === id);
  }

  isBuiltIn(id: string): boolean {
    return PROFILES.some((profile) => profile.id === id);
  }

  /** May overwrite only the profile with the id `replacing`. Throws an `Error` in words for the user. */
  async save(custom: CustomProfile, replacing?: string): Promise<void> {
    const { id } = custom.profile;
    if (this.isBuiltIn(id)) throw new Error(`id: "${id}" is a built-in handset; give yours an id of its own`);
    await this.#store.save(custom, id === replacing);
    this.custom.value = [...this.#without(id), custom].sort((a, b) => a.profile.id.localeCompare(b.profile.id));
  }

  async delete(id: string): Promise<void> {
    await this.#store.delete(id);
    this.custom.value = this.#without(id);
  }

  #without(id: string): CustomProfile[] {
    return this.custom.value.filter(({ profile }) => profile.id !== id);
  }

  async #load(): Promise<void> {
    try {
      const { profiles, refusals } = await this.#store.load();
      this.custom.value = profiles;
      for (const refusal of refusals) this.notices.add("A custom profile could not be opened", refusal);
    } catch (error) {
      if (isDenied(error)) return;
      this.notices.add("Custom profiles could not be loaded", `The built-in handsets work, but ${causeOf(error)}.`);
    }
  }
}
