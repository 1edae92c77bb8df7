import type { Profile } from "./Profile.ts";

/** The most that a profile's `pace` allows. */
const LONGEST_COST_NS = 100_000;

/** The profile with the pace of the real phone. It has no `speed` left, so a second call changes nothing. */
export function atOwnSpeed(profile: Profile): Profile {
  const { speed, pace, estimates, ...rest } = profile;
  if (!speed) return profile;
  const { bytecodesPerMs, drawing } = speed;
  const slowed = (cost: number) => Math.min(LONGEST_COST_NS, Math.round(cost * drawing));
  const { pixel, blend, decode } = pace.costs;
  const costs = { ...pace.costs, pixel: slowed(pixel), blend: slowed(blend), decode: slowed(decode) };
  const patience = Math.ceil(Math.max(1, pace.bytecodesPerMs / bytecodesPerMs, drawing));
  return {
    ...rest,
    estimates: estimates.filter((field) => field.split(".")[0] !== "speed"),
    pace: { ...pace, bytecodesPerMs, costs, patience },
  };
}
