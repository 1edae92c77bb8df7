import type { Suite } from "../../api/midp/Suite.ts";
import { usesElementary, usesM3g } from "../../suite/typescript/apiModules.ts";
import { codeOf, linkSuite } from "../../suite/typescript/linkSuite.ts";
import { fetchGlyphs } from "./fetchGlyphs.ts";
import type { Source } from "./protocol.ts";

export const loadVm = () => import("./linkJar.ts");

/** Links a suite, and downloads what it needs before it can be launched. */
export async function prepareSuite(source: Source): Promise<Suite> {
  if ("jar" in source) {
    const { linkJar } = await loadVm();
    const { suite, code } = await linkJar(source);
    return withGlyphs(suite, code);
  }
  const m3g = usesM3g(source) ? await import("../../api/packs/m3g/index.ts") : undefined;
  const elementary = usesElementary(source) ? await import("../../kernel/elementary.ts") : undefined;
  return withGlyphs(linkSuite(source, { m3g, elementary }), codeOf(source));
}

/** Gives a suite the Chinese, Japanese and Korean glyphs, if it or its `code` needs them. */
export async function withGlyphs(suite: Suite, code: readonly string[]): Promise<Suite> {
  const cjkGlyphs = await fetchGlyphs(suite, code);
  return cjkGlyphs ? { ...suite, cjkGlyphs } : suite;
}
