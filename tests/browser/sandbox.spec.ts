import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { test as base, expect } from "@playwright/test";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const SITE = process.env.CANDYBAR_SITE ?? "dist/site";

/** Serves the built site under a sub-path, with no inline scripts or eval in the page, and notes all other requests. */
const test = base.extend({
  site: async ({ browserName: _ }, use) => {
    const strays = [];
    const server = createServer(async (request, response) => {
      const file = /^\/deep\/down\/([\w./-]*)/.exec(request.url)?.[1].replace(/^$/, "index.html");
      if (!file) strays.push(request.url);
      if (file === "index.html") response.setHeader("content-security-policy", "script-src 'self'");
      response.setHeader("access-control-allow-origin", "*");
      response.setHeader("content-type", TYPES[extname(file ?? "stray.js")] ?? "application/octet-stream");
      response.end(file ? await readFile(`${SITE}/${file}`).catch(() => "") : "");
    });
    server.on("upgrade", (request, socket) => strays.push(request.url) && socket.destroy());
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    await use({ origin: `http://127.0.0.1:${server.address().port}`, strays });
    server.close().closeAllConnections();
  },
});

async function openPlayground(page, { origin }) {
  await page.goto(`${origin}/deep/down/?view=learn`);
  await page.getByText("Playground", { exact: true }).first().click();
  let isFresh = true;
  return async (startApp) => {
    const code = `import { MIDlet, System, Thread } from "candybar/midp";
      export default class extends MIDlet { *startApp() { ${startApp} } pauseApp() {} destroyApp() {} }`;
    const file = { name: "Main.ts", mimeType: "text/plain", buffer: Buffer.from(code) };
    await page.locator(".code-actions input[type=file]").setInputFiles(file);
    if (!isFresh) await page.getByRole("button", { name: "Replace" }).click();
    isFresh = false;
  };
}

test("code from the editor reaches neither the network nor the browser's storage", async ({ page, site }) => {
  const run = await openPlayground(page, site);
  await run(`
    const url = "${site.origin}/stray";
    const opened = (source) => new Promise((resolve, reject) => { source.onopen = resolve; source.onerror = reject; });
    const started = (worker) => new Promise((resolve, reject) => {
      worker.onmessage = resolve;
      worker.onerror = (event) => reject(event.preventDefault());
    });
    const attempts = {
      fetch: () => fetch(url, { mode: "no-cors" }),
      socket: () => opened(new WebSocket(url.replace("http", "ws"))),
      events: () => opened(new EventSource(url)),
      import: () => globalThis["ev" + "al"]("import(url)"),
      scripts: () => importScripts(url),
      worker: () => started(new Worker(url)),
      nested: () => {
        const script = 'importScripts("' + url + '"); postMessage(1)';
        return started(new Worker(URL.createObjectURL(new Blob([script]))));
      },
      database: () => indexedDB.open("candybar"),
      caches: () => caches.keys(),
    };
    let results;
    Promise.allSettled(Object.values(attempts).map(async (attempt) => attempt())).then((all) => { results = all; });
    while (!results) yield* Thread.sleep(20);
    const reached = Object.keys(attempts).filter((_, index) => results[index].status === "fulfilled");
    throw new Error("tried " + results.length + ", reached [" + reached + "]");`);
  await expect(page.getByText(/tried \d/).first()).toContainText("tried 9, reached []");
  expect(site.strays).toEqual([]);
});

test("a forged message or a flood ends only its own run", async ({ page, site }) => {
  const pageErrors = [];
  page.on("pageerror", (error) => pageErrors.push(error.message));
  // A flood is a rate, so the sandbox's clock is stopped: a busy machine must not thin it out.
  await page.addInitScript(() => {
    if (origin === "null") performance.now = () => 0;
  });
  const run = await openPlayground(page, site);
  await run('postMessage({ t: "q", m: "status", a: [{ errors: null }] });');
  await expect(page.getByText("a message that makes no sense").first()).toBeVisible();
  await run('for (let count = 0; count < 4000; count++) postMessage({ t: "q", m: "alive", a: [] });');
  await expect(page.getByText("flooded the page").first()).toBeVisible({ timeout: 20_000 });
  await run("while (true);");
  await expect(page.getByText("an endless loop was stopped").first()).toBeVisible();
  expect(pageErrors).toEqual([]);
});
