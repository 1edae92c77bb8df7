import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Profile } from "../../handset/profile/Profile.ts";
import { DEFAULT_PROFILE } from "../defaultProfile.ts";
import type { Notices } from "../shell/Notices.ts";
import { causeOf, isDenied } from "../storage/failures.ts";
import { type CustomProfile, ProfileStore } from "../storage/ProfileStore.ts";
import shortlist from "./shortlist.json";

/** Every phone that the page can run: the built-in ones, then the user's own. All but the default are downloaded. */
export class Devices {
  readonly custom = signal<readonly CustomProfile[]>([]);
  readonly #builtIn = signal<readonly Profile[]>([DEFAULT_PROFILE]);
  /** Those that need no download. A user's profile hides a built-in one that came later and took its id. */
  readonly atHand = computed(() => [
    ...this.#builtIn.value.filter(({ id }) => !this.isCustom(id)),
    ...this.custom.value.map(({ profile }) => profile),
  ]);
  /** Whether the editor or the gallery is open. */
  readonly isEditing = signal(false);
  readonly #store = new ProfileStore();
  readonly #loading: Promise<void>;

  constructor(readonly notices: Notices) {
    this.#loading = this.#load();
  }

  /** Asking for it starts the download, and it grows when that ends. */
  get all(): ReadonlySignal<readonly Profile[]> {
    this.prefetch();
    return this.atHand;
  }

  /** A failure is told only when a profile is really needed. */
  prefetch(): void {
    this.#download().catch(() => {});
  }

  /** The profiles with these ids. The user is told of each id that has none. */
  async find(ids: readonly string[]): Promise<Profile[]> {
    const wanted = [...new Set(ids.map((id) => id.toLowerCase()))];
    if (!(await this.#fetch(wanted))) return this.atHand.value.filter(({ id }) => wanted.includes(id));
    return wanted.flatMap((id) => {
      const profile = this.atHand.value.find((candidate) => candidate.id === id);
      const advice = "Choose one under Handset. A custom profile must first be imported into this browser.";
      if (!profile) this.notices.add(`There is no handset called "${id}"`, advice);
      return profile ?? [];
    });
  }

  async has(id: string): Promise<boolean> {
    await this.#fetch([id]);
    return this.atHand.value.some((profile) => profile.id === id);
  }

  /** Knows only of those that have been downloaded. */
  isBuiltIn(id: string): boolean {
    return !this.isCustom(id) && this.#builtIn.value.some((profile) => profile.id === id);
  }

  isCustom(id: string): boolean {
    return this.custom.value.some(({ profile }) => profile.id === id);
  }

  /** May overwrite only the profile with the id `replacing`. Throws an `Error` in words for the user. */
  async save(custom: CustomProfile, replacing?: string): Promise<void> {
    const { id } = custom.profile;
    await this.#download();
    if (this.isBuiltIn(id)) throw new Error(`id: "${id}" is a built-in handset; give yours an id of its own`);
    await this.#store.save(custom, id === replacing);
    this.custom.value = [...this.#without(id), custom].sort((a, b) => a.profile.id.localeCompare(b.profile.id));
  }

  async delete(id: string): Promise<void> {
    await this.#store.delete(id);
    this.custom.value = this.#without(id);
  }

  /** Waits for whatever could hold these ids, and says whether it came. */
  async #fetch(ids: readonly string[]): Promise<boolean> {
    if (!ids.every((wanted) => shortlist.some(({ id }) => id === wanted))) await this.#loading;
    try {
      if (ids.some((id) => id !== DEFAULT_PROFILE.id)) await this.#download();
      return true;
    } catch {
      this.notices.add("The handsets could not be downloaded", "Reload the page to try again.");
      return false;
    }
  }

  async #download(): Promise<void> {
    this.#builtIn.value = (await import("../profiles.ts")).PROFILES;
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
