import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page, test } from "@playwright/test";
import { expectMenu, openProbe, STARTED, serveProbe } from "./probe.ts";

const recordsStored = (page: Page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("candybar").onsuccess = ({ target }) => {
          const all = target.result.transaction("record-stores").objectStore("record-stores").getAll();
          all.onsuccess = () => resolve(all.result.join("").split('"id"').length - 1);
        };
      }),
  );

/** Opens the probe with one record safely stored. */
async function openWithSave(page: Page) {
  const expectPrinted = await openProbe(page);
  await page.keyboard.press("Digit8");
  await expectPrinted("down 56", "up 56");
  await expect.poll(() => recordsStored(page)).toBe(1);
  return expectPrinted;
}

async function expectRecordsAtLaunch(page: Page, count: number) {
  const expectPrinted = await serveProbe(page);
  await page.goto("?game=probe");
  await expectPrinted(`startApp with ${count} records`, "showNotify");
}

test("a save survives a reload, and the first one asks for persistent storage", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  const expectPrinted = await serveProbe(page);
  await page.goto("");
  await expectMenu(page);
  expect(await page.evaluate("asked")).toBe(0);
  await page.keyboard.press("Enter");
  await expectPrinted(...STARTED);
  for (const count of [1, 2]) {
    await page.keyboard.press("Digit8");
    await expect.poll(() => recordsStored(page)).toBe(count);
  }
  await expect.poll(() => page.evaluate("asked")).toBe(1);
  await expectRecordsAtLaunch(page, 2);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a tab that is killed before its database has caught up loses nothing", async ({ page }) => {
  const expectPrinted = await openWithSave(page);
  await page.workers()[0].evaluate(() => {
    IDBObjectStore.prototype.put = () => {};
  });
  await page.keyboard.press("Digit8");
  await expectPrinted("down 56", "up 56");
  const session = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent("crash"), void session.send("Page.crash").catch(() => {})]);

  const next = await page.context().newPage();
  await expectRecordsAtLaunch(next, 2);
  await expect(next.getByRole("alert")).toBeHidden();
});

test("where storage is denied the game plays and says so, and the save is there once it is allowed", async ({
  playwright,
  launchOptions,
  baseURL,
}, testInfo) => {
  const profile = testInfo.outputPath("profile");
  const withSiteData = async (setting: "allowed" | "blocked", visit: (page: Page) => Promise<unknown>) => {
    const cookies = setting === "allowed" ? 1 : 2;
    const preferences = { profile: { default_content_setting_values: { cookies } } };
    mkdirSync(join(profile, "Default"), { recursive: true });
    writeFileSync(join(profile, "Default", "Preferences"), JSON.stringify(preferences));
    const options = { ...launchOptions, baseURL, serviceWorkers: "block" } as const;
    const context = await playwright.chromium.launchPersistentContext(profile, options);
    await visit(context.pages()[0]).finally(() => context.close());
  };

  await withSiteData("allowed", openWithSave);
  await withSiteData("blocked", async (page) => {
    const expectPrinted = await openProbe(page);
    await page.keyboard.press("Digit8");
    await expectPrinted("down 56", "up 56");
    await expect(
      page.getByText("until you leave this page: the browser does not let this page store data"),
    ).toBeVisible();
    await page.getByRole("button", { name: "Back up and restore…" }).click();
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("does not let this page store data");
  });
  await withSiteData("allowed", (page) => expectRecordsAtLaunch(page, 1));
});

test("of one game in two tabs, the stale one is told, and goes on from the other's save", async ({ page, context }) => {
  const stale = await context.newPage();
  const expectStale = await openProbe(stale);
  await openWithSave(page);

  for (const _ of [1, 2]) await stale.keyboard.press("Digit8");
  await expect(stale.getByRole("alert").first()).toContainText("has saved in another tab");
  await expect(stale.getByRole("alert").last()).toContainText("RecordStoreException");
  expect(await recordsStored(page)).toBe(1);

  await stale.getByRole("button", { name: "Nokia 6300" }).click();
  const presses = ["down 56", "up 56", "down 56", "up 56"];
  await expectStale(...presses, "destroyApp true", "startApp with 1 records", "showNotify");
  await stale.keyboard.press("Digit8");
  await expect.poll(() => recordsStored(page)).toBe(2);
});
