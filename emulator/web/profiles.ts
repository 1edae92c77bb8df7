import { profilesInFolder } from "../handset/profile/profiles.ts";

/** The default comes first. A build replaces this module with its result: see vite.config.ts. */
export const PROFILES = profilesInFolder(
  import.meta.glob<string>(["../../device-profiles/*.json", "!**/schema.json"], {
    eager: true,
    query: "?raw",
    import: "default",
  }),
);
