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

const builtIn = readProfileFolder(Object.fromEntries(paths.map((path) => [path, readText(join(folder, path))])));

export const { all: allProfiles, parts: PROFILE_PARTS } = builtIn;

export function findProfile(id: string): Profile {
  const profile = builtIn.find(id.trim().toLowerCase());
  if (profile) return profile;
  const ids = allProfiles().map((candidate) => candidate.id);
  const typed = id.trim().toLowerCase().replace(/[ _]/g, "-");
  const guess = didYouMean(id, ids.includes(typed) ? [typed] : ids);
  const begun = ids.filter((candidate) => candidate.startsWith(typed));
  const advice = `; name a .json file, or choose from ${(begun.length > 0 ? begun : ids).join(", ")}`;
  throw new BadInput(`there is no device "${id}"${guess || advice}`);
}
