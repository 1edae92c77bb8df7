import { BadInput } from "../../kernel/BadInput.ts";
import type { ProfileParts } from "./families.ts";
import { type Profile, parseJson, parseProfile, parseProfileText } from "./Profile.ts";

export const DEFAULT_DEVICE = "motorola-e398";

/** What `device-profiles/` holds. */
export interface ProfileFolder {
  /** The default comes first, then the rest by maker, from the smallest screen up. */
  readonly profiles: readonly Profile[];
  readonly parts: ProfileParts;
}

/** Takes each JSON file by its path, as text or parsed, since each host has its own way to read a folder. */
export function readProfileFolder(files: Readonly<Record<string, string | object>>): ProfileFolder {
  const entries = Object.entries(files).map(([path, file]) => {
    const [name, folder] = path.split("/").reverse();
    return { name, folder, file };
  });
  const partsIn = (wanted: string) =>
    new Map(
      entries
        .filter(({ folder }) => folder === wanted)
        .map(({ name, file }) => [
          name.replace(/\.json$/, ""),
          typeof file === "string" ? parseJson(file, name) : file,
        ]),
    );
  const parts = { families: partsIn("families"), skins: partsIn("skins") };
  const profiles = entries
    .filter(({ name, folder }) => name !== "schema.json" && !Object.hasOwn(parts, folder))
    .map(({ name, file }) => {
      const profile = typeof file === "string" ? parseProfileText(file, name, parts) : parseProfile(file, name, parts);
      if (name !== `${profile.id}.json`) throw new BadInput(`${name}: id: "${profile.id}" is not the file's name`);
      return profile;
    });
  return { profiles: profiles.sort(inListOrder), parts };
}

function inListOrder(a: Profile, b: Profile): number {
  const compare = (key: (profile: Profile) => string | number) => Number(key(a) > key(b)) - Number(key(a) < key(b));
  return (
    compare(({ id }) => (id === DEFAULT_DEVICE ? 0 : 1)) ||
    compare(({ id }) => id.split("-")[0]) ||
    compare(({ screen }) => screen.width * screen.height) ||
    compare(({ id }) => id)
  );
}
