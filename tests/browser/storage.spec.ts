import { expect, test } from "@playwright/test";
import { openProbe } from "./probe.ts";

const countSaves = () =>
  new Promise((resolve) => {
    indexedDB.open("candybar").onsuccess = ({ target }) => {
      const count = target.result.transaction("record-stores").objectStore("record-stores").count();
      count.onsuccess = () => resolve(count.result);
    };
  });

test("a save survives a reload", async ({ page }) => {
  const expectPrinted = await openProbe(page);
  await page.keyboard.press("Digit8");
  await expectPrinted("down 56", "up 56");
  await expect.poll(() => page.evaluate(countSaves)).toBe(1);
  await page.reload();
  await expectPrinted("startApp with 1 records", "showNotify");
});

test("the player is told when a save fails, and plays on", async ({ page }) => {
  const expectPrinted = await openProbe(page);
  await page.workers()[0].evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await page.keyboard.press("Digit8");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await page.keyboard.press("Digit1");
  await expectPrinted("down 56", "up 56", "down 49", "up 49");
});
