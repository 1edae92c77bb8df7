import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium, type Page } from "@playwright/test";
import { findChromium } from "../../emulator/tools/findChromium.ts";
import { diaryJar } from "../support/diary.ts";
import { withSite } from "./browser.ts";
import { report } from "./report.ts";

const KILLS = 100;
/** The diary's notes would outgrow what a suite may store, so each few kills have a profile of their own. */
const KILLS_IN_A_PROFILE = 20;
const MOST_WRITES = 80;
/** Started by hand, Chromium would otherwise call its maker's servers at every launch. */
const OFFLINE = [
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

/** Kills every process of Chromium while a JAR writes without pause, and counts what the next launch lacks. */
export async function reportBrowserKills(): Promise<void> {
  const { lost, acknowledged } = await withSite((_, site) => killRepeatedly(site));
  report(`Chromium, killed ${KILLS} times in mid-write`, `${lost} of ${acknowledged} acknowledged writes lost`);
  if (lost > 0) process.exitCode = 1;
}

async function killRepeatedly(site: string) {
  const totals = { lost: 0, acknowledged: 0 };
  for (let kills = 0; kills < KILLS; kills += KILLS_IN_A_PROFILE) {
    const profile = mkdtempSync(join(tmpdir(), "candybar-kills-"));
    let kept = 0;
    for (let round = 0; round <= KILLS_IN_A_PROFILE; round++) {
      await inBrowser(profile, async (page) => {
        const heard = (pattern: RegExp, isEnough = (_: number) => true) => {
          const numberIn = (line) => Number(line.text().match(pattern)?.[1] ?? NaN);
          return page.waitForEvent("console", (line) => numberIn(line) >= 0 && isEnough(numberIn(line))).then(numberIn);
        };
        const [found] = await Promise.all([heard(/^notes (\d+)/), launchDiary(page, site, round === 0)]);
        totals.lost += Math.max(0, kept - found);
        if (round === KILLS_IN_A_PROFILE) return;
        const goal = found + 1 + (((kills + round) * 37) % MOST_WRITES);
        kept = found;
        page.on("console", (line) => {
          if (!line.text().startsWith("kept")) return;
          kept++;
          totals.acknowledged++;
        });
        await Promise.all([heard(/^kept (\d+)/, (count) => count >= goal), page.keyboard.down("Digit7")]);
      });
    }
    rmSync(profile, { recursive: true, maxRetries: 5 });
  }
  return totals;
}

async function launchDiary(page: Page, site: string, isNew: boolean): Promise<void> {
  await page.goto(isNew ? site : `${site}?game=project.jar`);
  if (!isNew) return;
  await page.getByRole("heading", { name: "Choose a game" }).waitFor();
  await page.locator(".your-games input").setInputFiles({ name: "diary.jar", mimeType: "", buffer: diaryJar() });
}

/** In a process group of its own, so that one signal ends all of it at once. */
async function inBrowser(profile: string, use: (page: Page) => Promise<void>): Promise<void> {
  const options = ["--headless", ...OFFLINE, "--remote-debugging-port=0", `--user-data-dir=${profile}`];
  if (process.getuid?.() === 0) options.push("--no-sandbox");
  const child = spawn(findChromium(), options, { detached: true, stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(child, "exit");
  try {
    for await (const line of createInterface(child.stderr)) {
      const address = line.match(/ws:\/\/\S+/)?.[0];
      if (address) return await use(await (await chromium.connectOverCDP(address)).contexts()[0].newPage());
    }
    throw new Error("Chromium did not start");
  } finally {
    process.kill(-child.pid, "SIGKILL");
    await exited;
  }
}
