import { createHash } from "node:crypto";

/** A site's files, by their paths in it. */
export type SiteFiles = Map<string, string | Uint8Array>;

export const SERVICE_WORKER = "sw.js";

/** In the form of `integrity`. */
export const hashOf = (content: string | Uint8Array) =>
  `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** Names a site after its content. Gives its page stamped with that, and a service worker that knows every file. */
export function stampRelease(site: SiteFiles, workerCode: string): Map<string, string> {
  const files = Object.fromEntries([...site.keys()].sort().map((path) => [path, hashOf(site.get(path) ?? "")]));
  const version = createHash("sha256").update(workerCode).update(JSON.stringify(files)).digest("hex").slice(0, 16);
  const page = Buffer.from(site.get("index.html") ?? "").toString();
  return new Map([
    ["index.html", page.replace("<html", `<html data-version="${version}"`)],
    [SERVICE_WORKER, `const RELEASE = ${JSON.stringify({ version, files })};\n${workerCode}`],
  ]);
}

/** A service worker without its release. */
export const codeOfWorker = (script: string) => script.slice(script.indexOf("\n") + 1);
