import type { Profile } from "../../handset/profile/Profile.ts";

/** As much of a handset as it takes to choose it. */
export interface Model {
  readonly id: string;
  readonly name: string;
  readonly essentials: string;
}

export function essentialsOf({ screen, platform }: Profile): string {
  return `${screen.width}×${screen.height} · MIDP ${platform.midp} · CLDC ${platform.cldc}`;
}

export const modelOf = (profile: Profile): Model => ({
  id: profile.id,
  name: profile.name,
  essentials: essentialsOf(profile),
});
