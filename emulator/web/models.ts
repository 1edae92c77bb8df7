import type { Profile } from "../handset/profile/Profile.ts";
import { modelOf } from "./devices/Model.ts";
import { PROFILES } from "./profiles.ts";

// What the first load knows of the built-in handsets. A build replaces this module with its result: see vite.config.ts.

export const DEFAULT_PROFILE: Profile = PROFILES[0];
export const MODELS = PROFILES.map(modelOf);
