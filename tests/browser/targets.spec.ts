import { expect, test } from "@playwright/test";
import { expectMenu } from "./probe.ts";

const FINGER = 44;

/**
 * The controls on show that a finger would miss. A drawn handset's keys keep its proportions, and prose its links.
 * A game's name takes the taps on its whole tile.
 */
const smallTargets = (page) =>
  page.evaluate((least) => {
    const scope = document.querySelector("dialog[open]") ?? document;
    return [...scope.querySelectorAll("button, a, select, summary, input, [role=button]")]
      .filter((control) => control.checkVisibility() && !control.closest(".stage, p"))
      .map((control) => control.closest(control.matches("li .play") ? "li" : "label") ?? control)
      .map((target) => [target.ariaLabel ?? target.textContent, target.getBoundingClientRect()])
      .filter(([, { width, height }]) => width > 1 && Math.min(width, height) < least - 0.5)
      .map(([name, { width, height }]) => `${name}: ${Math.round(width)}×${Math.round(height)}`);
  }, FINGER);

async function expectRoomForFingers(page, where) {
  expect.soft(await smallTargets(page), where).toEqual([]);
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), where).toBe(true);
}

for (const width of [320, 390]) {
  test.describe(`${width} px wide`, () => {
    test.use({ viewport: { width, height: 740 }, hasTouch: true });

    test("every control of the Play view and its dialogs is a finger's size", async ({ page }) => {
      await page.goto("");
      await expectMenu(page);
      await expectRoomForFingers(page, "the menu");
      await page.locator("input[name=games]").setInputFiles("tests/java/page-counter/program.jar");
      await expect(page).toHaveTitle(/^page-counter/);
      // It comes after the title, and would shift the buttons that are picked by position below.
      await expect(page.getByRole("button", { name: "Save states…" })).toBeVisible();
      await expectRoomForFingers(page, "a JAR");

      const openers = await page.getByRole("button", { name: /…$/ }).all();
      expect(openers.length).toBeGreaterThan(2);
      for (const opener of openers) {
        const name = await opener.textContent();
        if (/^Add/.test(name)) continue;
        await opener.click();
        await expect(page.getByRole("dialog"), name).toBeVisible();
        await expectRoomForFingers(page, name);
        await page.getByRole("dialog").evaluate((dialog: HTMLDialogElement) => dialog.close());
        await expect(page.getByRole("dialog")).toBeHidden();
      }
    });
  });
}
