import type { Profile } from "../../handset/profile/Profile.ts";

/** As much of a handset as it takes to choose it. */
export function essentialsOf({ screen, platform }: Profile): string {
  return `${screen.width}×${screen.height} · MIDP ${platform.midp} · CLDC ${platform.cldc}`;
}
