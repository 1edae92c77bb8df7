import { profilesInFolder } from "../handset/profile/profiles.ts";

/** The default comes first. */
export const PROFILES = profilesInFolder(
  import.meta.glob<object>(["../../device-profiles/*.json", "!**/schema.json"], {
    eager: true,
    import: "default",
  }),
);

export const [DEFAULT_PROFILE] = PROFILES;
