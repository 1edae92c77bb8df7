import { join } from "node:path";
import { needsCjk } from "../handset/needsCjk.ts";
import type { Suite } from "../midp/Suite.ts";
import { PACKAGE_ROOT, readBytes } from "./files.ts";

/** Gives a suite the Chinese, Japanese and Korean glyphs, if it or its `code` needs them. */
export function withGlyphs(suite: Suite, code: readonly string[]): Suite {
  return needsCjk(suite, code) ? { ...suite, cjkGlyphs: readBytes(join(PACKAGE_ROOT, "fonts", "cjk.bin")) } : suite;
}
