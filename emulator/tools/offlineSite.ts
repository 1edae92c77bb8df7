import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import { type Release, SERVICE_WORKER } from "../web/offline/protocol.ts";
import { bundleScript } from "./bundledScripts.ts";

const SOURCE = fileURLToPath(new URL("../web/offline/serviceWorker.ts", import.meta.url));

const sha256 = (content: string | Buffer) => createHash("sha256").update(content);

/** Names the build after its content, stamps the page with that, and writes a service worker that knows every file. */
export const offlineSite: Plugin = {
  name: "candybar-offline-site",
  apply: "build",
  writeBundle: {
    order: "post",
    sequential: true,
    async handler({ dir = "" }) {
      const { code } = await bundleScript(SOURCE);
      const files = hashFiles(dir);
      const digest = sha256(code + JSON.stringify(files)).digest("hex");
      const release: Release = { version: digest.slice(0, 16), files };
      const page = join(dir, "index.html");
      writeFileSync(page, readFileSync(page, "utf8").replace("<html", `<html data-version="${release.version}"`));
      writeFileSync(join(dir, SERVICE_WORKER), `const RELEASE = ${JSON.stringify(release)};\n${code}`);
    },
  },
};

function hashFiles(folder: string): Release["files"] {
  const entries = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    // Many hosts do not serve hidden files.
    .filter((path) => !/(^|\/)\./.test(path) && statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => [path, `sha256-${sha256(readFileSync(join(folder, path))).digest("base64")}`]);
  return Object.fromEntries(entries);
}
