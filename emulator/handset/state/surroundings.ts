import type { Phone } from "../../api/midp/Phone.ts";
import { RECORD_STORES } from "../../api/midp/rms/RecordStores.ts";

/** What a phone is given rather than makes. A snapshot only names these, and the restored phone gets its host's own. */
export function surroundingsOf(phone: Phone): Map<string, unknown> {
  const { device, suite, trace, storage } = phone;
  return new Map<string, unknown>([
    ["device", device],
    ["suite", suite],
    ["trace", trace],
    ["storage", RECORD_STORES.of(phone).storage],
    ["host storage", storage],
    ...(suite.cjkGlyphs ? [["glyphs", suite.cjkGlyphs] as const] : []),
    ...[...suite.resources].map(([path, bytes]) => [`/${path}`, bytes] as const),
  ]);
}
