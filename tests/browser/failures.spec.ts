import { expect, test } from "@playwright/test";
import { expectMenu, openProbe, STARTED } from "./probe.ts";

test("an exception shows its message, as text, and its callback", async ({ page }) => {
  await openProbe(page);
  await page.keyboard.press("Digit9");
  await expect(page.getByRole("alert")).toContainText("<b>nine</b> is broken");
  await expect(page.getByRole("alert")).toContainText("keyPressed");
  await page.getByRole("button", { name: "Dismiss" }).click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a phone that does not answer is stopped only by the player, and then works again", async ({ page }) => {
  const expectPrinted = await openProbe(page);
  await page.keyboard.press("Digit0");
  await page.getByRole("button", { name: "Wait" }).click();
  await expect(page.getByRole("alert")).toBeHidden();
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.getByRole("alert")).toContainText("Probe was stopped");
  await expectMenu(page);
  await page.keyboard.press("Enter");
  await expectPrinted(...STARTED);
});

test("an unknown game is named, and the menu opens", async ({ page }) => {
  await page.goto("?game=tetris");
  await expect(page.getByRole("alert")).toContainText('There is no game called "tetris"');
  await expectMenu(page);
});

test("a link to a JAR that is not here asks for the file", async ({ page }) => {
  await page.goto("?game=tetris.jar-2");
  await expect(page.getByRole("alert")).toContainText("This link needs tetris.jar");
  await expectMenu(page);
});

test("a bad script in the URL is explained", async ({ page }) => {
  await page.goto("?game=arkanoid&keys=100:jump&ms=200");
  await expect(page.getByRole("alert")).toContainText("jump");
});
