import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import { type SiteFiles, stampRelease } from "../cli/site/release.ts";
import { bundleScript } from "./bundledScripts.ts";

const SOURCE = fileURLToPath(new URL("../web/offline/serviceWorker.ts", import.meta.url));

/** Stamps the page with its version, and writes the service worker. */
export const offlineSite: Plugin = {
  name: "candybar-offline-site",
  apply: "build",
  writeBundle: {
    order: "post",
    sequential: true,
    async handler({ dir = "" }) {
      const { code } = await bundleScript(SOURCE);
      for (const [path, text] of stampRelease(readFiles(dir), code)) writeFileSync(join(dir, path), text);
    },
  },
};

function readFiles(folder: string): SiteFiles {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    // Many hosts do not serve hidden files.
    .filter((path) => !/(^|\/)\./.test(path) && statSync(join(folder, path)).isFile());
  return new Map(paths.map((path) => [path, readFileSync(join(folder, path))]));
}
