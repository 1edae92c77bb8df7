import type { Phone } from "../../api/midp/Phone.ts";

/** What a phone is given rather than makes. A snapshot only names these, and the restored phone gets its host's own. */
export function surroundingsOf({ device, suite, trace, recordStores }: Phone): Map<string, unknown> {
  return new Map<string, unknown>([
    ["device", device],
    ["suite", suite],
    ["trace", trace],
    ["storage", recordStores.storage],
    ...(suite.cjkGlyphs ? [["glyphs", suite.cjkGlyphs] as const] : []),
    ...[...suite.resources].map(([path, bytes]) => [`/${path}`, bytes] as const),
  ]);
}
