import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Profile } from "../handset/profile/Profile.ts";
import { readProfileFolder } from "../handset/profile/profiles.ts";
import { BadInput } from "../kernel/BadInput.ts";
import { didYouMean } from "../kernel/didYouMean.ts";
import { PACKAGE_ROOT, readText } from "./files.ts";

const folder = join(PACKAGE_ROOT, "device-profiles");
const paths = [".", "families", "skins"].flatMap((part) =>
  readdirSync(join(folder, part))
    .filter((name) => /^[^.].*\.json$/.test(name))
    .map((name) => `${part}/${name}`),
);

export const { profiles: PROFILES, parts: PROFILE_PARTS } = readProfileFolder(
  Object.fromEntries(paths.map((path) => [path, readText(join(folder, path))])),
);

export function findProfile(id: string): Profile {
  const profile = PROFILES.find((candidate) => candidate.id === id.trim().toLowerCase());
  if (profile) return profile;
  const ids = PROFILES.map((candidate) => candidate.id);
  const advice = `; name a .json file, or an id such as ${ids[0]}, which "candybar devices" lists`;
  throw new BadInput(`there is no device "${id}"${didYouMean(id, ids) || advice}`);
}
