import e398 from "../../device-profiles/motorola-e398.json" with { type: "json" };
import { BadInput } from "../kernel/BadInput.ts";
import { type Profile, parseProfile } from "./Profile.ts";

export const DEFAULT_DEVICE = "motorola-e398";

export const PROFILES: readonly Profile[] = [e398].map((data) => parseProfile(data, data.id));

export function findProfile(id: string): Profile {
  const profile = PROFILES.find((candidate) => candidate.id === id.trim().toLowerCase());
  if (!profile) throw new BadInput(`there is no device "${id}"; choose from ${PROFILES.map((p) => p.id).join(", ")}`);
  return profile;
}
