import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import { openBackup, writeBackup } from "../../emulator/web/backup/backupFile.ts";
import { expectAccessible } from "./accessibility.ts";
import { expectMenu, openProbe } from "./probe.ts";
import { setQuota } from "./quota.ts";

const V1 = readFileSync("tests/fixtures/formats/backup-v1.candybar");

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const openDialog = (page: Page) => button(page, "Back up and restore…").click();
const itemsIn = async (bytes) => (await openBackup(new File([bytes], "file"))).items;

async function choose(page: Page, bytes) {
  await expect(page.getByRole("heading", { name: "Saves by game" })).toBeVisible();
  const file = { name: "my.candybar", mimeType: "", buffer: Buffer.from(bytes) };
  await page.getByRole("dialog").locator("input[type=file]").setInputFiles(file);
}

async function downloadBy(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path());
}

test("a backup restores into an empty browser, plays, and is backed up again whole", async ({ page }) => {
  await page.goto("");
  await openDialog(page);
  await expect(page.getByText("Not persistent:")).toBeVisible();
  await choose(page, V1.subarray(0, 20_000));
  await expect(page.getByRole("alert")).toContainText("Nothing was restored: my.candybar is cut off");
  await choose(page, V1);
  await button(page, "Restore 11 items").click();
  await Promise.all([page.waitForEvent("load"), button(page, "Done, and reload the page").click()]);
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");

  await openDialog(page);
  await button(page, "Delete the saves of Sokoban").click();
  await expectAccessible(page);
  const outline = (items) => items.map(({ key, value, files }) => [key, value, files.map(({ bytes }) => bytes.join())]);
  expect(outline(await itemsIn(await downloadBy(page, "Back up everything")))).toEqual(outline(await itemsIn(V1)));

  await page.goto("?game=state-everything.jar");
  await button(page, "Save states…").click();
  await button(page, "Load: Slot 1").click();
  await expect(page.getByText("Loaded: Slot 1")).toBeVisible();
});

test("a running game's saves are exported, outlive an older file unless ticked, and are deleted", async ({ page }) => {
  const expectPrinted = await openProbe(page);
  const saveAndOpenDialog = async () => {
    await page.keyboard.press("Digit8");
    await expectPrinted("down 56", "up 56");
    await openDialog(page);
    await expectPrinted("hideNotify", "pauseApp");
  };
  await saveAndOpenDialog();
  const older = await downloadBy(page, "Export the saves of Probe");
  await button(page, "Done").click();
  await expectPrinted("startApp with 1 records", "showNotify");

  await saveAndOpenDialog();
  await choose(page, older);
  await expect(page.getByText("This browser's is newer")).toBeVisible();
  await expect(button(page, "Restore 1 item")).toBeHidden();
  await page.getByRole("checkbox", { name: "Probe: in-game saves" }).check();
  await expect(page.getByText("Probe is running, and will be ended.")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Restore 1 item").click();
  await expect(page.getByText("Restored 1 item.")).toBeVisible();
  await button(page, "Done").click();
  await expect(page.locator("dialog")).toHaveCount(0);
  await expectMenu(page);
  const started = page.waitForEvent("console", (line) => line.text().startsWith("startApp"));
  await page.keyboard.press("Enter");
  expect((await started).text()).toContain("with 1 records");

  await openDialog(page);
  await button(page, "Delete the saves of Probe").click();
  await button(page, "Yes, delete").click();
  await expect(page.getByText("No game has saved anything yet.")).toBeVisible();
});

test("a restore that meets the quota half-way is undone", async ({ page }) => {
  const items = await itemsIn(V1);
  const font = { ...items.at(-1), files: [{ name: "Big.sf2", bytes: randomBytes(4 * 2 ** 20) }] };
  await page.goto("");
  await setQuota(page, 2 ** 20);
  await openDialog(page);
  await choose(page, writeBackup({ createdAt: 0, items: items.with(-1, font) }));
  await button(page, "Restore 11 items").click();
  await expect(page.getByRole("alert")).toHaveText("Not restored: the browser's storage is full. Nothing was changed.");
  await button(page, "Cancel").click();
  await button(page, "Back up everything").click();
  await expect(page.getByText("There is nothing to back up yet.")).toBeVisible();
});
