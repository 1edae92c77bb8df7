import { PACKED_FACES } from "#faces";
import { loadFaces } from "../../phone/loadFaces.ts";
import { prepareSuite } from "../../phone/prepareSuite.ts";
import { PROFILES } from "../../profiles.ts";
import type { Fonts, Program } from "../protocol.ts";

/** The faces of every phone, and the Chinese, Japanese and Korean glyphs if `program` needs them. */
export async function fetchFonts(program: Program): Promise<Fonts> {
  // Linking runs none of the program's code.
  const [suite] = await Promise.all([prepareSuite(program), loadFaces(PROFILES)]);
  return { faces: { ...PACKED_FACES }, cjkGlyphs: suite.cjkGlyphs };
}
