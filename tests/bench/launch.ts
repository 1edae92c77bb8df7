import { readFileSync, statSync } from "node:fs";
import { preview } from "vite";
import { withSite } from "./browser.ts";
import { publicJars, ROOTS } from "./publicGames.ts";
import { report } from "./report.ts";
import { sizedJar, USUAL_LEVELS } from "./sizedJar.ts";
import { median } from "./timing.ts";

const LAUNCHES = 5;
const SETTLE_MS = 1000;
/** A JAR that has drawn nothing by then is left out. */
const PATIENCE_MS = 5000;
/** How long a hand holds a file over the page before it lets go. */
const DRAG_MS = 700;
const [SMALLEST, LARGEST] = [75 * 1024, 160 * 1024];

/** Runs in the page, before its own scripts. Notes when the first frame of each launch arrives from the phone's Worker. */
function watchFirstFrames() {
  globalThis.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      let hasPainted = false;
      let isJar = false;
      this.addEventListener("message", ({ data }) => {
        // A baseline may be a release, whose messages have a `type`.
        const [method, frame] = data.m ? [data.m, data.a[0]] : [data.type, data.frame];
        if (method === "launched") isJar = hasPainted = false;
        if (method === "jarStarted" || method === "states") isJar = true;
        if (method !== "frame" || !isJar || hasPainted) return;
        // Between the phone's bars all is one colour until the game has drawn something.
        const middle = new Uint32Array(frame.rgba).subarray(40 * frame.width, -40 * frame.width);
        hasPainted = middle.some((pixel) => pixel !== middle[0]);
        if (hasPainted) dispatchEvent(new Event("first-frame"));
      });
    }
  };
}

/** Runs in the page: the milliseconds from `start` to the game's first frame. */
async function timeLaunches({ base64, dragMs, patienceMs }) {
  const untilFirstFrame = (start) =>
    new Promise((resolve) => {
      const began = performance.now();
      addEventListener("first-frame", () => resolve(performance.now() - began), { once: true });
      setTimeout(() => resolve(Infinity), patienceMs);
      start();
    });
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const press = (code) => {
    for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
  };
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], "game.jar"));
  const drag = (type) => document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true }));

  drag("dragover");
  await pause(dragMs);
  const dropped = await untilFirstFrame(() => drag("drop"));
  press("Escape");
  await pause(dragMs);
  return { dropped, chosen: await untilFirstFrame(() => press("Enter")) };
}

/** In a new browser context, so nothing of the VM is cached or compiled. */
async function launchOnce(browser, site, jar) {
  const page = await browser.newPage();
  // tsx wraps each inner function in this.
  await page.addInitScript("globalThis.__name = (named) => named;");
  await page.addInitScript(watchFirstFrames);
  await page.goto(site);
  // The page is loaded once the site is stored for offline use.
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.waitForTimeout(SETTLE_MS);
  const base64 = Buffer.from(jar).toString("base64");
  const times = await page.evaluate(timeLaunches, { base64, dragMs: DRAG_MS, patienceMs: PATIENCE_MS });
  await page.close();
  return times;
}

const medianOf = (results) => ({
  dropped: median(results.map(({ dropped }) => dropped)),
  chosen: median(results.map(({ chosen }) => chosen)),
});

/** The median of each site, which take turns. */
async function measure(browser, sites, jar) {
  const results = sites.map(() => []);
  for (let round = 0; round < LAUNCHES; round++) {
    for (const [side, site] of sites.entries()) results[side].push(await launchOnce(browser, site, jar));
  }
  return results.map(medianOf);
}

function describe([ours, baseline]) {
  const time = (key) => `${ours[key].toFixed(0)} ms${baseline ? ` (baseline ${baseline[key].toFixed(0)})` : ""}`;
  return `${time("dropped")} from a first drop, ${time("chosen")} from the menu after that`;
}

export function reportLaunch() {
  return withSite(async (page, site) => {
    const browser = page.context().browser();
    const serve = (root) =>
      preview({ configFile: false, build: { outDir: `${root}/dist/site` }, preview: { port: 0 } });
    const baselines = await Promise.all(ROOTS.slice(1).map(serve));
    const sites = [site, ...baselines.map(({ resolvedUrls }) => resolvedUrls.local[0])];
    const jar = sizedJar(USUAL_LEVELS);
    report(`${Math.round(jar.length / 1024)} KB, all used at once`, describe(await measure(browser, sites, jar)));

    const results = [];
    for (const { name, path } of publicJars()) {
      if (statSync(path).size < SMALLEST || statSync(path).size > LARGEST) continue;
      const result = await measure(browser, sites, readFileSync(path));
      const hasDrawn = result.every(({ dropped }) => dropped < Infinity);
      if (hasDrawn) results.push(result);
      report(name, hasDrawn ? describe(result) : "draws nothing");
    }
    const medians = sites.map((_, side) => medianOf(results.map((result) => result[side])));
    if (results.length > 0) report(`public JARs, median of ${results.length}`, describe(medians));
    await Promise.all(baselines.map((server) => server.close()));
  });
}
