import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Profile } from "../handset/profile/Profile.ts";
import { profilesInFolder } from "../handset/profile/profiles.ts";
import { BadInput } from "../kernel/BadInput.ts";
import { didYouMean } from "../kernel/didYouMean.ts";
import { PACKAGE_ROOT, readText } from "./files.ts";

const folder = join(PACKAGE_ROOT, "device-profiles");
const names = readdirSync(folder).filter((name) => /^[^.].*\.json$/.test(name));

export const PROFILES = profilesInFolder(Object.fromEntries(names.map((name) => [name, readText(join(folder, name))])));

export function findProfile(id: string): Profile {
  const profile = PROFILES.find((candidate) => candidate.id === id.trim().toLowerCase());
  if (profile) return profile;
  const ids = PROFILES.map((candidate) => candidate.id);
  throw new BadInput(
    `there is no device "${id}"${didYouMean(id, ids) || `; name a .json file, or choose from ${ids.join(", ")}`}`,
  );
}
