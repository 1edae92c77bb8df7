import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { PNG } from "pngjs";
import { loadSuite } from "../../emulator/cli/index.ts";
import { toRgba } from "../../emulator/handset/pictures.ts";
import { parseRecording } from "../../emulator/handset/session/Recording.ts";
import { RewindableSession } from "../../emulator/handset/session/RewindableSession.ts";
import { expectAccessible } from "./accessibility.ts";
import { serveProbe } from "./probe.ts";

const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
const news = (page) => page.getByRole("region", { name: "Lifecycle" }).getByRole("status");
const slider = (page) => page.getByRole("slider", { name: "Rewind" });
const output = (page) => page.getByRole("region", { name: "Output" });

/** The screen's bytes, in base64. */
const pixels = (page) =>
  page.getByRole("img", { name: "Phone screen" }).evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
  });

async function open(page, game) {
  await page.goto(`?view=learn&game=${game}`);
  await expect(news(page)).toContainText("Active");
}

async function freeze(page) {
  await press(page, "Freeze");
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();
  return slider(page).inputValue();
}

async function playFor(page, ms) {
  const end = Number(await slider(page).inputValue()) + ms;
  await expect.poll(async () => Number(await slider(page).inputValue()), { intervals: [50] }).toBeGreaterThan(end);
}

async function seek(page, time) {
  await slider(page).fill(time);
  await expect(page.locator(".rewind")).toHaveAttribute("aria-busy", "false");
}

async function exported(page, name) {
  await press(page, "Export…");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  return download.path();
}

test("a rewind shows what was seen at that moment, and leaves the saves alone", async ({ page }) => {
  await serveProbe(page);
  await open(page, "probe");
  await page.keyboard.down("Digit5");
  await playFor(page, 100);
  const moment = await freeze(page);
  const seen = await pixels(page);
  const printed = await output(page).textContent();

  await press(page, "Play");
  await playFor(page, 100);
  await page.keyboard.up("Digit5");
  await page.keyboard.press("Digit8");
  await page.keyboard.press("Digit8");
  await press(page, "Incoming call");
  await expect(news(page)).toContainText("Paused");
  expect(await pixels(page)).not.toBe(seen);

  await seek(page, moment);
  expect(await pixels(page)).toBe(seen);
  await expect(news(page)).toContainText("Active");
  await expect(output(page)).toHaveText(printed);
  await expect(page.getByText("saves are set aside")).toBeVisible();
  await expectAccessible(page);

  await slider(page).blur();
  await page.keyboard.press("Digit8");
  await press(page, "Play");
  await press(page, "Pull battery");
  await expect(news(page)).toContainText("no callback");
  await press(page, "Relaunch");
  await expect(output(page)).toContainText("startApp with 1 records");
  await page.reload();
  await expect(output(page)).toContainText("startApp with 2 records");
});

test("the saves of a rewound run can be kept instead", async ({ page }) => {
  await serveProbe(page);
  await open(page, "probe");
  await playFor(page, 100);
  const moment = await freeze(page);
  await press(page, "Play");
  await playFor(page, 100);
  await page.keyboard.press("Digit8");
  await expect(page.getByText("Records (1)")).toBeVisible();
  await seek(page, moment);
  await press(page, "Keep these instead");
  await expect(page.getByText("saves are set aside")).toBeHidden();
  await page.reload();
  await expect(output(page)).toContainText("startApp with 0 records");
});

test("the Playground's recording replays on its download", async ({ page }, { outputDir }) => {
  await page.goto("?view=learn&mode=playground");
  await expect(news(page)).toContainText("Active");
  await freeze(page);
  const seen = await pixels(page);
  await press(page, "Next frame");
  await press(page, "Next frame");
  await expect.poll(() => pixels(page)).not.toBe(seen);
  const recording = await exported(page, "Recording, up to now");
  const [code] = await Promise.all([page.waitForEvent("download"), press(page, "Download JAR")]);
  const file = join(outputDir, code.suggestedFilename());
  await code.saveAs(file);
  const replay = spawnSync(process.execPath, ["emulator/cli/candybar.js", "run", file, "--replay", recording]);
  expect(replay.status, String(replay.stderr)).toBe(0);
});

test("an exported recording gives the same pixels in Node and in the page", async ({ page }) => {
  await open(page, "arkanoid");
  await page.getByRole("combobox", { name: "Speed" }).selectOption("5");
  await playFor(page, 2000);
  for (const key of ["Enter", "Enter", "ArrowLeft"]) {
    await page.keyboard.press(key, { delay: 50 });
    await playFor(page, 200);
  }
  await freeze(page);
  const seen = await pixels(page);
  const file = await exported(page, "Recording, up to now");
  expect(PNG.sync.read(readFileSync(await exported(page, "Screenshot"))).data.toString("base64")).toBe(seen);
  expect(readFileSync(await exported(page, "GIF"), "latin1")).toMatch(/^GIF89a/);

  const recording = parseRecording(readFileSync(file, "utf8"), file);
  expect(recording.inputs).toHaveLength(6);
  const session = new RewindableSession(loadSuite("arkanoid"), recording, recording);
  session.start();
  session.seek(recording.duration);
  expect(Buffer.from(toRgba(session.handset.lcd())).toString("base64")).toBe(seen);

  await press(page, "Sokoban");
  const buffer = Buffer.from(`\uFEFF${readFileSync(file, "utf8")}`, "utf16le");
  await page.locator("main input[type=file]").setInputFiles({ name: "saved by Notepad.json", mimeType: "", buffer });
  await expect(page.getByText("ends on the same pixels")).toBeVisible();
  expect(await pixels(page)).toBe(seen);
});

test("Back and Forward bring back the tab and the game that their address names", async ({ page }) => {
  await open(page, "sokoban");
  await press(page, "Playground");
  await expect(page).toHaveURL(/mode=playground/);
  await press(page, "Inspect");
  await press(page, "Smasher");
  await expect(page).toHaveURL(/game=smasher/);
  await page.goBack();
  await expect(page).toHaveTitle(/^Playground/);
  await page.goBack();
  await expect(page).toHaveTitle(/Sokoban/);
  await page.goForward();
  await expect(page).toHaveTitle(/^Playground/);
  await page.goForward();
  await expect(page).toHaveTitle(/Smasher/);
});

test("the typing bar covers neither the handset picker nor the screen", async ({ page }) => {
  await serveProbe(page, {}, "Notes");
  await open(page, "probe");
  await expect(page.getByRole("region", { name: "Text field" })).toBeVisible();
  // A click fails if something else lies over its target.
  await page.getByRole("combobox", { name: "Handset" }).click({ trial: true, timeout: 5000 });
  await page.getByRole("img", { name: "Phone screen" }).click({ trial: true, position: { x: 4, y: 4 } });
});

test("on a small page a hang is stopped and explained, and axe finds nothing", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await serveProbe(page);
  await open(page, "probe");
  await press(page, "9");
  await expect(output(page)).toContainText("<b>nine</b> is broken");
  await page.keyboard.press("Digit0");
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await press(page, "Stop");
  await expect(news(page)).toContainText("You stopped it");
  await press(page, "Relaunch");
  await expect(news(page)).toContainText("Active");
});
