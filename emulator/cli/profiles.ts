import { readdirSync } from "node:fs";
import { join } from "node:path";
import { profilesInFolder, profileWithId } from "../handset/profiles.ts";
import { PACKAGE_ROOT, readText } from "./files.ts";

export { DEFAULT_DEVICE } from "../handset/profiles.ts";

const folder = join(PACKAGE_ROOT, "device-profiles");
const names = readdirSync(folder).filter((name) => /^[^.].*\.json$/.test(name));

export const PROFILES = profilesInFolder(Object.fromEntries(names.map((name) => [name, readText(join(folder, name))])));

export const findProfile = (id: string) => profileWithId(PROFILES, id);
