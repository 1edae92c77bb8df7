import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { PNG } from "pngjs";
import { findChromium } from "../../emulator/tools/findChromium.ts";
import { jarOf, zipOf } from "../support/jars.ts";
import { announceFrames, withSite } from "./browser.ts";
import { report } from "./report.ts";
import { median } from "./timing.ts";

const SIZES = [20, 2000];
const ROUNDS = 9;
const FAVOURITES = 8;
const ICON_SIZE = 24;
const WORDS = "Space Snake Rally Dragon Pocket Ninja Puzzle Tower Zombie Soccer Castle".split(" ");
const TYPED = "snake ra";

function gameNumber(number) {
  const name = `${WORDS[number % 11]} ${WORDS[(number * 7 + 6) % 10]} ${number}`;
  const icon = new PNG({ width: ICON_SIZE, height: ICON_SIZE });
  icon.data.forEach((_, at) => {
    icon.data[at] = at % 4 === 3 ? 255 : Math.imul(at * at + number, 0x9e3779b1) >>> 24;
  });
  const attributes = `MIDlet-Name: ${name}\nMIDlet-Version: 1.${number}\nMIDlet-Icon: /i.png\n`;
  return [`${WORDS[number % 5]}/${number}.jar`, jarOf({}, { "i.png": PNG.sync.write(icon) }, attributes)];
}

/** Runs in the page, before its own scripts. */
function keepTimes() {
  globalThis.firstFrame = new Promise((resolve) => addEventListener("lcd-frame", () => resolve(performance.now())));
  globalThis.longestTask = 0;
  new PerformanceObserver((tasks) => {
    globalThis.longestTask = Math.max(globalThis.longestTask, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
}

/** Runs in the page: the milliseconds to the phone's menu, to the library's first pictures, and for a typed letter. */
async function timeVisit(typed) {
  const page = await globalThis.firstFrame;
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  await pause(200);
  let start = performance.now();
  await new Promise((resolve) => {
    const observer = new MutationObserver(
      () => document.querySelector(".picture img") && resolve(observer.disconnect()),
    );
    observer.observe(document.body, { childList: true, subtree: true });
    document.querySelector(".your-games button").click();
  });
  const library = performance.now() - start;

  const field = document.querySelector("input[type=search]");
  let search = 0;
  for (const letter of typed) {
    await pause(100);
    start = performance.now();
    field.value += letter;
    field.dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
    // After that frame has been laid out and painted.
    await pause(0);
    search += (performance.now() - start) / typed.length;
  }
  return { page, library, search };
}

/** In a profile on the disk, since a private one keeps its databases in memory. */
async function install(site, size, profile) {
  const options = { executablePath: findChromium(), serviceWorkers: "block" };
  const context = await chromium.launchPersistentContext(profile, options);
  // tsx wraps each inner function in this.
  for (const script of ["globalThis.__name = (named) => named;", announceFrames, keepTimes])
    await context.addInitScript(script);
  const page = await context.newPage();
  await page.goto(site);
  await page.getByRole("button", { name: "Library…" }).click();
  await page.getByText("0 games").waitFor();
  const zip = `${profile}.zip`;
  const games = zipOf(Object.fromEntries(Array.from({ length: size }, (_, number) => gameNumber(number))));
  writeFileSync(zip, games);
  await page.evaluate("longestTask = 0");
  const start = performance.now();
  await page.locator("dialog input[name=games]").setInputFiles(zip);
  await page.getByText(`Installed ${size} games.`).waitFor({ timeout: 0 });
  const [seconds, longest] = [(performance.now() - start) / 1000, await page.evaluate("longestTask")];
  report(
    `installing ${size} from a ZIP`,
    `${seconds.toFixed(1)} s; the page's longest task ${longest || "under 50"} ms`,
  );
  const stars = page.getByRole("button", { name: /^Favourite:/ });
  for (let at = 0; at < FAVOURITES; at++) await stars.nth(at).click();
  return page;
}

/** The same visit with a small library and a large one, by turns. */
export function reportLibrary() {
  return withSite(async (_, site) => {
    const folder = mkdtempSync(join(tmpdir(), "candybar-library-"));
    const pages = [];
    try {
      for (const size of SIZES) pages.push(await install(site, size, join(folder, `${size}`)));
      const visits = pages.map(() => []);
      for (let round = 0; round < ROUNDS; round++) {
        for (const [side, page] of pages.entries()) {
          await page.goto(site);
          visits[side].push(await page.evaluate(timeVisit, TYPED));
        }
      }
      const titles = { page: "opening the page", library: "opening the library", search: "a letter of a search" };
      for (const [key, title] of Object.entries(titles)) {
        const [few, many] = visits.map((times) => median(times.map((time) => time[key])));
        const both = `${many.toFixed(0)} ms with ${SIZES[1]} games, ${few.toFixed(0)} ms with ${SIZES[0]}`;
        report(title, `${(many / few).toFixed(2)}×: ${both}`);
      }
    } finally {
      for (const page of pages) await page.context().close();
      rmSync(folder, { recursive: true });
    }
  });
}
