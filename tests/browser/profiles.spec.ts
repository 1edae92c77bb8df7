import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { expectAccessible } from "./accessibility.ts";
import { openProbe, STARTED } from "./probe.ts";

async function openEditor(page) {
  page.on("dialog", (dialog) => dialog.accept());
  const expectPrinted = await openProbe(page);
  await page.getByRole("button", { name: "Customise…" }).click();
  await expectPrinted("hideNotify", "pauseApp");
  const area = page.getByLabel("Profile as JSON");
  const save = () => page.getByRole("button", { name: "Save and use" }).click();
  return {
    expectPrinted,
    area,
    save,
    text: await area.inputValue(),
    verdict: page.getByRole("dialog").getByRole("status"),
  };
}

test("a copy is edited, used, kept, exported, deleted and imported", async ({ page }) => {
  const { expectPrinted, area, save, text } = await openEditor(page);
  const edited = text.replace('"soft1": -21', '"soft1": -77');
  await area.fill(edited);
  await save();
  await expectPrinted(...STARTED, "destroyApp true", ...STARTED);
  await page.reload();
  await expectPrinted(...STARTED);
  await page.keyboard.press("KeyQ");
  await expectPrinted("down -77", "up -77");

  await page.getByRole("button", { name: "Edit…" }).click();
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export" }).click();
  const exported = await (await downloading).path();
  expect(readFileSync(exported, "utf8")).toBe(edited);
  await page.getByRole("button", { name: "Delete" }).click();
  await expect(page).toHaveURL(/device=motorola-e398/);
  await page.reload();
  await expect(page.getByRole("button", { name: "My Motorola E398" })).toHaveCount(0);

  await page.getByRole("button", { name: "Customise…" }).click();
  await page.locator("dialog [type=file]").setInputFiles(exported);
  await expect(area).toHaveValue(edited);
  await save();
  await page.getByRole("link", { name: "Lab" }).click();
  await expect(page.getByRole("img", { name: "Screen of the My Motorola E398" })).toBeVisible();
});

test("a bad profile is refused by field, and its text stays", async ({ page }) => {
  const { area, save, text, verdict } = await openEditor(page);
  for (const [from, to, message] of [
    ['"version": 1,', '"version": 1', "not valid JSON"],
    ['"id": "my-', '"id": "', 'id: "motorola-e398" is a built-in handset'],
    ['"colors": 65536', '"colors": 7', "screen.colors: expected"],
  ]) {
    await area.fill(text.replace(from, to));
    await save();
    await expect(verdict).toContainText(message);
    await expect(area).toHaveValue(text.replace(from, to));
  }
  await expectAccessible(page);
});

test("a profile that PowerShell saved as UTF-16 is imported", async ({ page }) => {
  const { area, text } = await openEditor(page);
  const edited = text.replace("My Motorola", "Моя Motorola");
  const buffer = Buffer.from(`\uFEFF${edited.replaceAll("\n", "\r\n")}`, "utf16le");
  await page.locator("dialog [type=file]").setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
  await expect(area).toHaveValue(edited);
});

test("a failure of storage is told, and the editor stays open", async ({ page }) => {
  const { save, verdict } = await openEditor(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await save();
  await expect(verdict).toHaveText("The profile could not be saved: the browser's storage is full.");
});
