import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { findChromium } from "../../emulator/tools/findChromium.ts";
import { announceFrames, countFrames } from "./browser.ts";
import { report } from "./report.ts";

const DEVICE = "nokia-n95";
const WARM_UP_MS = 4000;
const PLAY_MS = 5000;

/** Plays Ring.java in Chromium. The page's process has both the page and the phone's Worker. */
export async function reportRing() {
  const server = spawn(process.execPath, ["emulator/cli/candybar.js", "tests/bench/Ring.java", "--port", "0"]);
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const [site] = /http\S+/.exec(await once(server.stdout, "data"));
    const [page, session] = await Promise.all([browser.newPage(), browser.newBrowserCDPSession()]);
    const secondsUsed = async () => {
      const { processInfo } = await session.send("SystemInfo.getProcessInfo");
      const sum = (some) => some.reduce((total, { cpuTime }) => total + cpuTime, 0);
      return [sum(processInfo.filter(({ type }) => type === "renderer")), sum(processInfo)];
    };
    await page.addInitScript(announceFrames);
    await page.goto(`${site}?device=${DEVICE}`);
    await page.waitForTimeout(WARM_UP_MS);
    const before = await secondsUsed();
    const frames = await page.evaluate(countFrames, PLAY_MS);
    const [own, all] = (await secondsUsed()).map((seconds, at) =>
      ((1000 * (seconds - before[at])) / PLAY_MS).toFixed(2),
    );
    report(
      "5,000 triangles in Chromium",
      `${frames.toFixed(1)} frames a second, in ${own} of a core; ${all} for the whole browser`,
    );
  } finally {
    await browser.close();
    server.kill();
  }
}
