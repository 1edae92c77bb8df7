import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";

export const SITE = process.env.CANDYBAR_SITE ?? "dist/site";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** The built site's files, by path. */
export function readSite(site = SITE): Map<string, Buffer> {
  const paths = readdirSync(site, { recursive: true }).filter((path) => statSync(join(site, path)).isFile());
  return new Map(paths.map((path) => [path.replaceAll("\\", "/"), readFileSync(join(site, path))]));
}

/** `host` is a plain static server, with no headers but the type. Its `folders` map a sub-path to the files under it. */
export const test = base.extend({
  host: async ({ browserName: _ }, use) => {
    const host = { origin: "", folders: new Map(), asked: [], missing: [], isDown: false };
    const server = createServer((request, response) => {
      if (host.isDown) return request.socket.destroy();
      const path = decodeURIComponent(request.url.split("?")[0]).replace(/\/$/, "/index.html");
      const body = [...host.folders]
        .map(([folder, files]) => path.startsWith(folder) && files.get(path.slice(folder.length)))
        .find(Boolean);
      host.asked.push(path);
      if (!body) host.missing.push(path);
      response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" });
      response.end(body);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    host.origin = `http://127.0.0.1:${server.address().port}`;
    await use(host);
    server.close().closeAllConnections();
  },
});

/** Collects uncaught errors, and those that the browser logs, such as a policy's violations. */
export function watchErrors(page: Page): string[] {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return errors;
}

export async function expectPicture(frame) {
  const countColours = (canvas) =>
    new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size;
  await expect.poll(() => frame.locator("canvas").first().evaluate(countColours)).toBeGreaterThan(2);
}
