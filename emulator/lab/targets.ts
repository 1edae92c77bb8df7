import { apisOf } from "../api/midp/device/apis.ts";
import { levelsStatedBy } from "../api/midp/midlet/installation.ts";
import type { Profile } from "../handset/profile/Profile.ts";

export interface Targets {
  readonly targeted: readonly Profile[];
  readonly ruledOut: readonly Profile[];
  /** A sentence on those that are ruled out, if there are any. */
  readonly notes: readonly string[];
}

/** A descriptor rules out the phones that lack the levels that it states. Whoever asks for only such phones gets them. */
export function targetsAmong(profiles: readonly Profile[], descriptor: ReadonlyMap<string, string>): Targets {
  const levels = levelsStatedBy(descriptor);
  const targeted = profiles.filter(({ platform }) => levels.every((level) => apisOf(platform).has(level)));
  const ruledOut = profiles.filter((profile) => !targeted.includes(profile));
  if (targeted.length === 0 || ruledOut.length === 0) return { targeted: profiles, ruledOut: [], notes: [] };
  const names = ruledOut.map(({ name }) => name).join(", ");
  return {
    targeted,
    ruledOut,
    notes: [`Not targeted, since the descriptor asks for ${levels.join(" and ")}: ${names}.`],
  };
}
