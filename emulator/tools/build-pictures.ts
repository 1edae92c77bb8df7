// Makes the pictures in docs/images: a GIF of each game through `candybar run --gif`, and a screenshot of each view.
// The site must be built first.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { preview } from "vite";
import { main } from "../cli/main.ts";
import { findChromium } from "./findChromium.ts";

const FOLDER = "docs/images";
const GIF_MS = 10_000;
const SCRATCH = mkdtempSync(join(tmpdir(), "candybar-pictures-"));
const NOUGHTS = join(SCRATCH, "noughts.jar");

async function candybar(...args: string[]): Promise<void> {
  const status = await main(args, { out: console.log, err: console.error, progress() {} });
  if (status !== 0) throw new Error(`candybar ${args.join(" ")} failed`);
}

/** `moves` has a letter for each step, as Sokoban solutions are written. */
function walk(start: number, moves: string): string {
  const keys: Record<string, string> = { l: "left", r: "right", u: "up", d: "down" };
  return [...moves].map((move, step) => `${start + 220 * step}:${keys[move]}`).join(" ");
}

const SCRIPTS = {
  arkanoid:
    "1200:fire 1800:fire 2400:fire 2850:right+475 3700:left+300 4750:right+150 5225:right+125 6725:left+200 " +
    "7825:right+200 9100:left+300",
  sokoban: `700:fire ${walk(1200, "rrr")} 2800:fire ${walk(3200, "rrdrdll")} 5700:fire ${walk(6100, "ulllluurrdullddrr")}`,
  caterpillar:
    "900:fire 1300:fire+8600 1600:left+500 2600:right+900 4200:up+200 4800:left+700 6200:right+400 7200:left+500",
  expanse: "900:fire 1400:fire+8500 1600:left+500 2400:up+300 3200:right+900 4800:left+400 5600:up+300 6400:left+1100",
  smasher: "900:fire 1400:right+8500 2200:up 3200:up 4000:fire 4600:up 5600:up 6400:fire 7000:up 8200:up 8900:up",
};

async function pressAfter(page: Page, ms: number, key: string): Promise<void> {
  await page.waitForTimeout(ms);
  await page.keyboard.press(key);
}

function click(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

const VIEWS: Record<string, { query: string; prepare(page: Page): Promise<void> }> = {
  play: {
    query: "?game=arkanoid",
    async prepare(page) {
      for (const ms of [3000, 500]) await pressAfter(page, ms, "Enter");
      await page.waitForTimeout(2500);
    },
  },
  lab: {
    query: "?view=lab&game=arkanoid-2006",
    async prepare(page) {
      await click(page, "Run the tour");
      await page.getByText("Tour finished").waitFor({ timeout: 120_000 });
    },
  },
  learn: {
    query: "?view=learn&game=arkanoid",
    async prepare(page) {
      for (const ms of [3000, 500]) await pressAfter(page, ms, "Enter");
      for (const ms of [1500, 1000]) await pressAfter(page, ms, "KeyC");
      await page.waitForTimeout(1000);
    },
  },
  debugger: {
    query: "?view=learn&mode=playground",
    async prepare(page) {
      await page.waitForTimeout(4000);
      await page.locator(".cm-line", { hasText: "repaint()" }).first().click();
      await page.keyboard.press("F9");
      await page.locator(".cm-stopped").waitFor();
      await page.waitForTimeout(1000);
    },
  },
  "3d": {
    query: "?game=rings&device=sony-ericsson-k800i",
    prepare: (page) => page.waitForTimeout(5000),
  },
  "two-phones": {
    query: "?device=sony-ericsson-k800i",
    async prepare(page) {
      await page.locator("input[name=games]").setInputFiles(NOUGHTS);
      await click(page, "Add a second phone");
      await page.getByRole("combobox", { name: "Handset" }).selectOption("nokia-6300");
      await click(page, "Add phone");
      await pressAfter(page, 3000, "KeyQ");
      for (const key of ["F4", "KeyW"]) await pressAfter(page, 500, key);
      await page.waitForTimeout(5000);
      for (const square of "5137") for (const key of ["F4", `Digit${square}`]) await pressAfter(page, 400, key);
      await page.waitForTimeout(1000);
    },
  },
};

for (const [game, keys] of Object.entries(SCRIPTS)) {
  await candybar("run", game, "--keys", keys, "--ms", `${GIF_MS}`, "--gif", `${FOLDER}/${game}.gif`);
}
await candybar("build", "docs/examples/Noughts.java", "--out", NOUGHTS);

const server = await preview({ preview: { port: 0 } });
const browser = await chromium.launch({ executablePath: findChromium() });
for (const [name, { query, prepare }] of Object.entries(VIEWS)) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 760 }, serviceWorkers: "block" });
  await page.goto(`${server.resolvedUrls?.local[0]}${query}`);
  await prepare(page);
  await page.screenshot({ path: `${FOLDER}/${name}.png` });
  await page.close();
}
await browser.close();
await server.close();
rmSync(SCRATCH, { recursive: true });
