import family from "../../device-profiles/families/motorola-p2k.json" with { type: "json" };
import profile from "../../device-profiles/motorola-e398.json" with { type: "json" };
import skin from "../../device-profiles/skins/motorola-e398.json" with { type: "json" };
import { parseProfile } from "../handset/profile/Profile.ts";

/** The one handset that comes with the page. A build puts the value in place of this file. */
export const DEFAULT_PROFILE = parseProfile(profile, profile.id, {
  families: new Map([[profile.family, family]]),
  skins: new Map([[profile.skin, skin]]),
});
