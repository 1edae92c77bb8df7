import { apisOf } from "../../api/midp/device/apis.ts";
import type { Profile } from "../../handset/profile/Profile.ts";

/** The options that a phone matches, for each of the gallery's filters. */
export const FILTERS = {
  Maker: ({ id, name }: Profile) => [makerOf(id, name)],
  Screen: ({ screen }: Profile) => [`${screen.width}×${screen.height}`, ...(screen.touch ? ["Touch"] : [])],
  API: ({ platform }: Profile) => [
    ...new Set([`MIDP ${platform.midp}`, `CLDC ${platform.cldc}`, ...[...apisOf(platform)].flatMap(titleOf)]),
  ],
};

export type FilterName = keyof typeof FILTERS;

/** An empty option lets every phone through. */
export type Filters = Readonly<Partial<Record<FilterName, string>>>;

export const FILTER_NAMES = Object.keys(FILTERS) as FilterName[];

const TITLES: Readonly<Record<string, string>> = {
  jsr75: "JSR 75 (files)",
  jsr82: "JSR 82 (Bluetooth)",
  jsr120: "JSR 120 (SMS)",
  jsr135: "JSR 135 (media)",
  jsr184: "JSR 184 (3D)",
  "nokia-ui": "Nokia UI",
  "mascot-3d": "Mascot Capsule 3D",
  motorola: "Motorola's APIs",
  "motorola-3d": "Motorola 3D",
  siemens: "Siemens' APIs",
  samsung: "Samsung's APIs",
};

const titleOf = (api: string) => (api === "the media API" ? [] : (TITLES[api] ?? api.replace("jsr", "JSR ")));

/** A maker's name may have two words, and then the id has both and a model after them. */
function makerOf(id: string, name: string): string {
  const [first, second = ""] = name.split(" ");
  const isMakerToo = /^[a-z]+$/i.test(second) && id.startsWith(`${first}-${second}-`.toLowerCase()) && first !== "My";
  return isMakerToo ? `${first} ${second}` : first;
}

export function optionsOf(filter: FilterName, profiles: readonly Profile[]): string[] {
  return [...new Set(profiles.flatMap(FILTERS[filter]))].sort(new Intl.Collator("en", { numeric: true }).compare);
}

/** Every word of `search` must be in a phone's name, family, shape or screen. */
export function matching(profiles: readonly Profile[], search: string, filters: Filters): Profile[] {
  const plain = (text: string) => text.toLowerCase().replaceAll("×", "x").replaceAll("-", "");
  const words = plain(search).split(/\s+/);
  return profiles.filter((profile) => {
    const { name, family, skin } = profile;
    const text = plain([name, family, skin.shape, ...FILTERS.Screen(profile)].join(" "));
    const passes = (filter: FilterName) => !filters[filter] || FILTERS[filter](profile).includes(filters[filter]);
    return words.every((word) => text.includes(word)) && FILTER_NAMES.every(passes);
  });
}
