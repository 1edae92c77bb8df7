import { profilesInFolder } from "../handset/profile/profiles.ts";

/** The default comes first. */
export const PROFILES = profilesInFolder(
  import.meta.glob<string>(["../../device-profiles/*.json", "!**/schema.json"], {
    eager: true,
    query: "?raw",
    import: "default",
  }),
);

export const [DEFAULT_PROFILE] = PROFILES;
