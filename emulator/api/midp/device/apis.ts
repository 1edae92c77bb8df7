/** What a phone may have beyond CLDC and MIDP: JSRs by number, and the makers' own APIs. */
export const OPTIONAL_APIS = [
  ...(["jsr75", "jsr82", "jsr120", "jsr135", "jsr172", "jsr177", "jsr179", "jsr180", "jsr184"] as const),
  ...(["jsr205", "jsr226", "jsr234", "jsr256", "nokia-ui", "motorola", "siemens", "samsung", "mascot-3d"] as const),
  ...(["motorola-3d", "vodafone", "lg", "sprint"] as const),
] as const;

export type OptionalApi = (typeof OPTIONAL_APIS)[number];

/** Something that not every phone has. The media API is the part of JSR 135 that MIDP 2.0 took over. */
export type Api = OptionalApi | "CLDC 1.1" | "MIDP 2.0" | "the media API";

export function apisOf(platform: { cldc: string; midp: string; apis: readonly OptionalApi[] }): ReadonlySet<Api> {
  const apis = new Set<Api>(platform.apis);
  if (platform.cldc !== "1.0") apis.add("CLDC 1.1");
  if (platform.midp !== "1.0") apis.add("MIDP 2.0");
  if (apis.has("MIDP 2.0") || apis.has("jsr135")) apis.add("the media API");
  // JSR 205 contains JSR 120.
  if (apis.has("jsr205")) apis.add("jsr120");
  return apis;
}
