import { BadInput } from "../../kernel/BadInput.ts";
import type { ProfileParts } from "./families.ts";
import { type Profile, parseJson, parseProfile, parseProfileText } from "./Profile.ts";

export const DEFAULT_DEVICE = "motorola-e398";

/** What `device-profiles/` holds. */
export interface ProfileFolder {
  readonly parts: ProfileParts;
  /** A profile is checked when it is first asked for, since most runs need only one. */
  find(id: string): Profile | undefined;
  /** The default comes first, then the rest by maker, from the smallest screen up. */
  all(): readonly Profile[];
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
  const unread = new Map(
    entries
      .filter(({ name, folder }) => name !== "schema.json" && !Object.hasOwn(parts, folder))
      .map(({ name, file }) => [name, file]),
  );
  const checked = new Map<string, Profile>();
  const check = (name: string, file: string | object) => {
    const profile = typeof file === "string" ? parseProfileText(file, name, parts) : parseProfile(file, name, parts);
    if (name !== `${profile.id}.json`) throw new BadInput(`${name}: id: "${profile.id}" is not the file's name`);
    checked.set(profile.id, profile);
    unread.delete(name);
  };
  return {
    parts,
    find(id) {
      const file = unread.get(`${id}.json`);
      if (file !== undefined) check(`${id}.json`, file);
      return checked.get(id);
    },
    all() {
      for (const [name, file] of unread) check(name, file);
      return [...checked.values()].sort(inListOrder);
    },
  };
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
