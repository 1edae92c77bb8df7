import { randomBytes } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import { jarOf, zipOf } from "../support/jars.ts";
import { expectAccessible } from "./accessibility.ts";
import { expectMenu } from "./probe.ts";
import { setQuota } from "./quota.ts";
import { expectPicture } from "./staticHost.ts";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const game = (number: number, files = {}) =>
  jarOf({}, files, `MIDlet-Name: Game ${number}\nMIDlet-Version: 2.${number}`);

function pickZip(page: Page, games: Buffer[]) {
  const buffer = zipOf(Object.fromEntries(games.map((jar, number) => [`all/${number}.jar`, jar])));
  return page.locator("input[name=games]").setInputFiles({ name: "games.zip", mimeType: "", buffer });
}

test("a large library is windowed, works by keyboard, and is reached from the phone's menu and by a link", async ({
  page,
}) => {
  await page.goto("");
  await pickZip(page, [...Array.from({ length: 40 }, (_, number) => game(number)), Buffer.from("<html>")]);
  await expect(page.getByText("Installed 40 games.")).toBeVisible();
  await expect(page.getByText("games.zip/all/40.jar is a web page")).toBeVisible();
  expect(await page.getByRole("listitem").count()).toBeLessThan(30);
  await expectAccessible(page);

  for (const key of ["ArrowDown", "End", "ArrowLeft", "Tab", "Space"]) await page.keyboard.press(key);
  await expect(button(page, "Favourite: Game 38")).toHaveAttribute("aria-pressed", "true");
  await page.reload();
  await expectPicture(page);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("searchbox")).toBeFocused();
  await button(page, "Favourites").click();
  await expect(page.getByRole("listitem")).toHaveText([/Game 38v2\.38 · 1 KB · Us38\.jar/]);

  await page.goto("?game=game-17.jar");
  await expect(page.getByRole("heading", { name: "Game 17" })).toBeVisible();
});

test("a dropped folder is installed, and a game that is played gets a cover", async ({ page }, info) => {
  mkdirSync(info.outputPath("mine/deep"), { recursive: true });
  writeFileSync(info.outputPath("mine/deep/counter.jar"), readFileSync("tests/java/page-counter/program.jar"));
  writeFileSync(info.outputPath("mine/deep/counter.jad"), "MIDlet-Name: Counter");
  writeFileSync(info.outputPath("mine/other.jar"), game(1));
  await page.setViewportSize({ width: 390, height: 780 });
  await page.goto("");
  await expectMenu(page);
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [info.outputPath("mine")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await session.send("Input.dispatchDragEvent", { type, x: 200, y: 300, data });

  await button(page, "Play Counter").click();
  await expect(button(page, "Save states…")).toBeVisible();
  await button(page, "Library…").click();
  await button(page, "Recent").click();
  await expect(page.getByRole("listitem")).toHaveCount(1);
  await button(page, "Details of Counter").click();
  await expect(page.getByText("mine/deep")).toBeVisible();
  await button(page, "Use its last screen as the cover").click();
  await button(page, "Back").click();
  await expect(page.getByRole("listitem").locator(".cover")).toHaveJSProperty("naturalWidth", 240);
  await expect(button(page, "Details of Counter")).toBeFocused();
});

test("an installation can be cancelled", async ({ page }) => {
  await page.goto("");
  await pickZip(
    page,
    Array.from({ length: 500 }, (_, number) => game(number)),
  );
  await expect(page.getByRole("progressbar", { name: "Installing" })).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByText(/^Cancelled\. Installed \d+ games?\. \d+ more were not installed/)).toBeVisible();
});

test("a full disk stops an installation, and what was installed is listed", async ({ page }) => {
  await page.goto("");
  await setQuota(page, 1_000_000);
  await pickZip(
    page,
    Array.from({ length: 6 }, (_, number) => game(number, { noise: randomBytes(300_000) })),
  );
  await expect(page.getByRole("alert")).toContainText(/Stopped: the browser's storage is full\. \d more/);
  const installed = (await page.getByText(/^Installed \d/).innerText()).match(/\d/)?.[0];
  await expect(page.getByRole("listitem")).toHaveCount(Number(installed));
});
