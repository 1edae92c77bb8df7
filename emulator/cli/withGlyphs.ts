import { join } from "node:path";
import type { Suite } from "../api/midp/Suite.ts";
import { needsCjk } from "../suite/needsCjk.ts";
import { PACKAGE_ROOT, readBytes } from "./files.ts";

/** Gives a suite the Chinese, Japanese and Korean glyphs, if it or its `code` needs them. */
export function withGlyphs(suite: Suite, code: readonly string[]): Suite {
  return needsCjk(suite, code)
    ? { ...suite, cjkGlyphs: readBytes(join(PACKAGE_ROOT, "emulator/raster/font/faces/cjk.bin")) }
    : suite;
}
