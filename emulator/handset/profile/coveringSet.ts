import { apisOf, OPTIONAL_APIS } from "../../api/midp/device/apis.ts";
import type { Area } from "../../api/midp/device/Device.ts";
import { unprovidedAmong } from "../../api/packs/index.ts";
import type { Profile } from "./Profile.ts";
import { DEFAULT_DEVICE } from "./profiles.ts";

/** Canvases of one width whose heights round to the same multiple of this count as one size. */
const ROWS = 48;

/** For each of these, a phone with the least must be in the set. */
const RESOURCES: Record<string, (profile: Profile) => number> = {
  heap: ({ limits }) => limits.heap,
  jar: ({ limits }) => limits.jar ?? Infinity,
  storage: ({ limits }) => limits.recordStores,
  speed: ({ speed, pace }) => (speed ?? pace).bytecodesPerMs,
  rows: ({ screen }) => screen.canvas.height,
};

/** A few of `profiles` that between them have every difference that a game can meet. The default comes first. */
export function coveringSet(profiles: readonly Profile[]): Profile[] {
  const traits = new Map(profiles.map((profile) => [profile, traitsOf(profile, profiles)]));
  const traitsBeyond = (profile: Profile, others: readonly Profile[]) => {
    const covered = new Set(others.flatMap((other) => traits.get(other) ?? []));
    return traits.get(profile)?.filter((trait) => !covered.has(trait)).length ?? 0;
  };
  const first = profiles.filter(({ id }) => id === DEFAULT_DEVICE);
  let chosen = first;
  for (;;) {
    const [best] = profiles
      .map((profile) => ({ profile, gain: traitsBeyond(profile, chosen) }))
      .sort((a, b) => b.gain - a.gain || Number(!a.profile.shortlisted) - Number(!b.profile.shortlisted));
    if (!best?.gain) break;
    chosen = [...chosen, best.profile];
  }
  // Later choices may have covered all that an earlier one was taken for.
  for (const profile of chosen.slice(first.length)) {
    const others = chosen.filter((other) => other !== profile);
    if (traitsBeyond(profile, others) === 0) chosen = others;
  }
  return [...first, ...profiles.filter((profile) => chosen.includes(profile) && !first.includes(profile))];
}

function traitsOf(profile: Profile, all: readonly Profile[]): string[] {
  const { screen, keys, platform, quirks, call } = profile;
  const { up, down, left, right, fire, soft1, soft2 } = keys.codes;
  const [apis, unprovided] = [apisOf(platform), unprovidedAmong(OPTIONAL_APIS)];
  const sizeOf = ({ width, height }: Area) => `${width} ${Math.round(height / ROWS)}`;
  return [
    `canvas ${sizeOf(screen.canvas)}`,
    `canvas ${sizeOf(screen.fullCanvas)}`,
    `colours ${Math.min(screen.colors, 65536)}`,
    `translucency ${screen.alphaLevels > 2}`,
    `touch ${screen.touch}`,
    `keys ${[up, down, left, right, fire, soft1, soft2, keys.codes["5"]]}`,
    `repeat ${keys.repeat !== null}`,
    `level ${platform.midp} ${platform.cldc}`,
    `call ${call}`,
    ...OPTIONAL_APIS.filter((api) => !unprovided.includes(api)).map((api) => `${api} ${apis.has(api)}`),
    ...quirks,
    ...Object.entries(RESOURCES).flatMap(([name, amountOf]) =>
      all.every((other) => amountOf(other) >= amountOf(profile)) ? `least ${name}` : [],
    ),
  ];
}
