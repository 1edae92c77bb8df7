import { PACKS, unprovidedAmong } from "../../api/packs/index.ts";
import type { Profile } from "../../handset/profile/Profile.ts";

/** Says what the real phone had, and a game will not find here. */
export function Unprovided({ profile }: { readonly profile: Profile }) {
  const apis = unprovidedAmong(profile.platform.apis);
  if (apis.length === 0) return null;
  const titles = apis.flatMap((api) => {
    const named = PACKS.filter((pack) => pack.api === api).map(({ title }) => title);
    return named.length > 0 ? named : api.replace("jsr", "JSR ");
  });
  return (
    <details class="unprovided">
      <summary>Not emulated: {apis.length === 1 ? "1 API" : `${apis.length} APIs`}</summary>
      The real phone also had {new Intl.ListFormat("en-GB").format(titles)}.
    </details>
  );
}
