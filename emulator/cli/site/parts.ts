import type { Api } from "../../api/midp/device/apis.ts";

/** In the built site. See tools/siteParts.ts. */
export const PARTS_FILE = "parts.json";

/** A file in `assets/`, and the others that it leads to. */
export interface Part {
  /** The module that it was built from, as a path in `emulator/`. */
  readonly source: string;
  readonly imports: readonly string[];
  /** What it downloads only on demand. */
  readonly mayLoad: readonly string[];
}

/** What some game of a site uses. */
export type Need = Api | "jar" | "cjk" | "sandbox" | "3d-sandbox";

/** By the start of a part's source, what must be needed for it to be shipped. Any other part that is reached is. */
const ONLY_FOR: readonly (readonly [source: RegExp, need: Need | "never"])[] = [
  [/^web\/(lab|learn|embed|library|backup|card|devices|profiles|phone\/rehearsal|audio\/SoundDialog)\b/, "never"],
  [/^web\/packed\/m3gWorker/, "3d-sandbox"],
  [/^web\/packed\//, "sandbox"],
  [/^web\/(phone\/linkJar|states|network)\b/, "jar"],
  [/cjk\.bin$/, "cjk"],
  ...Object.entries<Api>({
    bluetooth: "jsr82",
    files: "jsr75",
    lg: "lg",
    location: "jsr179",
    m3g: "jsr184",
    mascot: "mascot-3d",
    media: "jsr135",
    messaging: "jsr120",
    motorola: "motorola",
    motorola3d: "motorola-3d",
    nokia: "nokia-ui",
    pim: "jsr75",
    samsung: "samsung",
    sensor: "jsr256",
    siemens: "siemens",
    sprint: "sprint",
    vodafone: "vodafone",
    xml: "jsr172",
  }).map(([folder, api]) => [new RegExp(`^api/packs/${folder}/`), api] as const),
];

/** The files that a published page can come to ask for, starting from those that it names. */
export function partsFor(
  parts: Readonly<Record<string, Part>>,
  named: readonly string[],
  needs: ReadonlySet<Need>,
): Set<string> {
  const isWanted = (file: string) => {
    const need = ONLY_FOR.find(([source]) => source.test(parts[file].source))?.[1];
    return need === undefined || (need !== "never" && needs.has(need));
  };
  const reached = new Set(named);
  for (const file of reached) {
    const { imports, mayLoad } = parts[file];
    for (const next of [...imports, ...mayLoad.filter(isWanted)]) reached.add(next);
  }
  return reached;
}
