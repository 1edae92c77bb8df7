import { BadInput } from "../../kernel/BadInput.ts";
import { type Profile, parseProfile, parseProfileText } from "./Profile.ts";

export const DEFAULT_DEVICE = "motorola-e398";

/**
 * The profiles in `device-profiles/`, given each JSON file by its path, as text or parsed, since each host has its own
 * way to read a folder. The default comes first, then the rest by maker, from the smallest screen up.
 */
export function profilesInFolder(files: Readonly<Record<string, string | object>>): readonly Profile[] {
  return Object.entries(files)
    .map(([path, file]) => [path.slice(path.lastIndexOf("/") + 1), file] as const)
    .filter(([name]) => name !== "schema.json")
    .map(([name, file]) => {
      const profile = typeof file === "string" ? parseProfileText(file, name) : parseProfile(file, name);
      if (name !== `${profile.id}.json`) throw new BadInput(`${name}: id: "${profile.id}" is not the file's name`);
      return profile;
    })
    .sort(inListOrder);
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
