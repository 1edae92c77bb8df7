import { del, entries, update } from "idb-keyval";
import type { Profile } from "../../handset/profile/Profile.ts";
import { openProfiles } from "./databases.ts";
import { causeOf, withTimeout } from "./failures.ts";

/** A user's own profile. The text is kept as it was typed, and its `version` field is the format's. */
export interface CustomProfile {
  readonly profile: Profile;
  readonly text: string;
}

/** Custom profiles in IndexedDB, each under its id. */
export class ProfileStore {
  readonly #database = openProfiles();

  /** A text that is damaged, or of a newer version, is named in `refusals` and left where it is. */
  async load(): Promise<{ profiles: CustomProfile[]; refusals: string[] }> {
    const profiles: CustomProfile[] = [];
    const refusals: string[] = [];
    const stored = await withTimeout(entries<string, string>(this.#database));
    if (stored.length === 0) return { profiles, refusals };
    const { parseCustomProfile } = await import("../profiles.ts");
    for (const [id, text] of stored) {
      try {
        profiles.push({ profile: parseCustomProfile(text, id), text });
      } catch (error) {
        refusals.push((error as Error).message);
      }
    }
    return { profiles, refusals };
  }

  async save({ profile: { id }, text }: CustomProfile, mayReplace: boolean): Promise<void> {
    let isTaken = false;
    const replace = (found: string | undefined) => {
      isTaken = found !== undefined && found !== text && !mayReplace;
      return isTaken ? (found as string) : text;
    };
    await explaining("saved", () => update(id, replace, this.#database));
    if (isTaken) throw new Error(`id: you already have a profile called "${id}"; choose another id, or edit that one`);
  }

  delete(id: string): Promise<void> {
    return explaining("deleted", () => del(id, this.#database));
  }
}

async function explaining(outcome: string, change: () => Promise<void>): Promise<void> {
  try {
    await withTimeout(change());
  } catch (error) {
    throw new Error(`The profile could not be ${outcome}: ${causeOf(error)}.`);
  }
}
