import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { build, preview } from "vite";
import { findChromium } from "../../emulator/tools/findChromium.ts";

const PRESSES = 30;
const PLAY_MS = 3000;

export interface BrowserFigures {
  /** Frames that reach the page's canvas in a second of Arkanoid. */
  framesPerSecond: number;
  /** From a key event to the start of the display frame that shows the paddle moved. */
  keyLatencyMs: { median: number; worst: number };
}

/** Plays Arkanoid in Chromium. */
export function measureBrowser(): Promise<BrowserFigures> {
  return withSite(async (page, site) => {
    await page.addInitScript(announceFrames);
    await page.goto(`${site}?game=arkanoid`);
    // Past the logo and the menu, to where the ball waits on the paddle and only a key moves anything.
    await page.waitForTimeout(3000);
    await page.keyboard.press("Enter");
    await page.waitForTimeout(1000);
    const keyLatencyMs = await measureLatency(page);
    await page.keyboard.press("Enter");
    return { framesPerSecond: await page.evaluate(countFrames, PLAY_MS), keyLatencyMs };
  });
}

/** Builds the site and serves it, for as long as `use` needs its page. */
export async function withSite<Result>(use: (page: Page, site: string) => Promise<Result>): Promise<Result> {
  const outDir = mkdtempSync(join(tmpdir(), "candybar-bench-"));
  const config = { logLevel: "error", build: { outDir }, preview: { port: 0 } } as const;
  await build(config);
  const server = await preview(config);
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage();
    return await use(page, `${server.resolvedUrls?.local[0]}`);
  } finally {
    await browser.close();
    await server.close();
    rmSync(outDir, { recursive: true });
  }
}

async function measureLatency(page: Page) {
  const times: number[] = [];
  for (let press = 0; press < PRESSES; press++) {
    times.push(await page.evaluate(timeKey, press % 2 ? "ArrowLeft" : "ArrowRight"));
    // The pauses differ, so that presses fall all over the game's tick.
    await page.waitForTimeout(100 + press);
  }
  times.sort((a, b) => a - b);
  return { median: times[PRESSES / 2], worst: times[PRESSES - 1] };
}

/** In the page: raises an event for each frame on the phone's own screen, which says whether any pixel changed. */
export function announceFrames() {
  const { putImageData } = CanvasRenderingContext2D.prototype;
  let last = new Int32Array();
  CanvasRenderingContext2D.prototype.putImageData = function (image, x, y) {
    putImageData.call(this, image, x, y);
    if (this.canvas.ariaLabel !== "Phone screen") return;
    const pixels = new Int32Array(image.data.buffer);
    dispatchEvent(new Event("lcd-frame"));
    if (pixels.some((pixel, index) => pixel !== last[index])) dispatchEvent(new Event("lcd-change"));
    last = pixels;
  };
}

async function timeKey(code: string): Promise<number> {
  const start = performance.now();
  dispatchEvent(new KeyboardEvent("keydown", { code }));
  await new Promise((resolve, reject) => {
    addEventListener("lcd-change", resolve, { once: true });
    setTimeout(() => reject(new Error(`${code} changed nothing on the screen`)), 2000);
  });
  await new Promise(requestAnimationFrame);
  const latency = performance.now() - start;
  dispatchEvent(new KeyboardEvent("keyup", { code }));
  return latency;
}

export async function countFrames(ms: number): Promise<number> {
  const times: number[] = [];
  addEventListener("lcd-frame", () => times.push(performance.now()));
  await new Promise((resolve) => setTimeout(resolve, ms));
  return (1000 * (times.length - 1)) / (times[times.length - 1] - times[0]);
}
