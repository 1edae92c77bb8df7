import type { Suite } from "../../api/midp/Suite.ts";
import { needsCjk } from "../../suite/needsCjk.ts";

/** Downloads the Chinese, Japanese and Korean glyphs, if a suite or its `code` needs them. */
export async function fetchGlyphs(
  suite: Pick<Suite, "attributes" | "resources">,
  code: readonly string[],
): Promise<Uint8Array | undefined> {
  if (!needsCjk(suite, code)) return undefined;
  const response = await fetch(new URL("../../raster/font/faces/cjk.bin", import.meta.url)).catch(() => undefined);
  if (!response?.ok) throw new Error("The Chinese, Japanese and Korean font could not be downloaded.");
  return new Uint8Array(await response.arrayBuffer());
}
