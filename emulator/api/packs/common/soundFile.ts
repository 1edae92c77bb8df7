import { probe } from "../../../audio/probe/probe.ts";
import { isSmaf, readSmaf } from "../../../audio/smaf/readSmaf.ts";
import type { Clip } from "../../../kernel/Clip.ts";
import { iMelodyClip, isIMelody } from "./iMelody.ts";

/** As `probe`, and for the formats that only packs know as well. */
export function probeAny(bytes: Uint8Array): Clip {
  if (isSmaf(bytes)) return { format: "smaf", bytes, durationMs: readSmaf(bytes).durationMs };
  return isIMelody(bytes) ? iMelodyClip(bytes) : probe(bytes);
}
