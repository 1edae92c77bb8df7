import { profilesInFolder, profileWithId } from "../handset/profiles.ts";

export { DEFAULT_DEVICE } from "../handset/profiles.ts";

export const PROFILES = profilesInFolder(
  import.meta.glob<string>(["../../device-profiles/*.json", "!**/schema.json"], {
    eager: true,
    query: "?raw",
    import: "default",
  }),
);

export const findProfile = (id: string) => profileWithId(PROFILES, id);
