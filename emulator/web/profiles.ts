import { parseProfileText } from "../handset/profile/Profile.ts";
import { readProfileFolder } from "../handset/profile/profiles.ts";

export { DEFAULT_PROFILE } from "./defaultProfile.ts";

const folder = readProfileFolder(
  import.meta.glob<object>(["../../device-profiles/**/*.json", "!**/schema.json"], { eager: true, import: "default" }),
);

/** Every built-in handset, the default first. Too large for the first load of Play, which imports it on demand. */
export const PROFILES = folder.all();
export const PROFILE_PARTS = folder.parts;

export const parseCustomProfile = (text: string, origin: string) => parseProfileText(text, origin, PROFILE_PARTS);
