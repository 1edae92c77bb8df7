import { readFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import { expectAccessible } from "./accessibility.ts";
import { expectMenu } from "./probe.ts";

const JAR = "tests/java/state-everything/program.jar";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const screenOf = (page: Page) =>
  page.getByLabel("Phone screen").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

async function play(page: Page) {
  await page.goto("?device=motorola-e398");
  await expectMenu(page);
  await expect(button(page, "Save states…")).toBeHidden();
  await page.locator("input[name=games]").setInputFiles(JAR);
  await expect(button(page, "Save states…")).toBeVisible();
}

test("a slot is exported, brings its handset back, and is refused when damaged", async ({ page }) => {
  await play(page);
  await button(page, "Save states…").click();
  await button(page, "Save: Slot 1").click();
  await button(page, "Delete: Slot 1").click();
  await expectAccessible(page);
  await button(page, "Cancel: Slot 1").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export: Slot 1").click()]);
  const state = readFileSync(await download.path());
  await page.keyboard.press("Escape");

  const device = new URL(page.url()).searchParams.get("device");
  await page.getByRole("button", { name: "Nokia 3410" }).click();
  await expect(page).toHaveURL(/nokia-3410/);
  await button(page, "Save states…").click();
  const picker = page.getByRole("dialog").locator("input");
  await picker.setInputFiles({ name: "a.state", mimeType: "", buffer: state.subarray(0, 999) });
  await expect(page.getByRole("alert")).toHaveText("Not loaded: a.state is damaged or cut off.");
  await picker.setInputFiles({ name: "a.state", mimeType: "", buffer: state });
  await expect(page.getByText("Loaded: a.state")).toBeVisible();
  await expect(page).toHaveURL(new RegExp(`device=${device}`));
});

test("a quick load protects newer in-game saves, and reopening offers to continue", async ({ page }) => {
  await play(page);
  await page.keyboard.press("KeyS");
  await expect(page.getByText("Saved: Quick save")).toBeVisible();
  await page.keyboard.press("Digit1");
  await page.keyboard.press("KeyL");
  await expect(page.getByText("The game is not saving.")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Save over them from here").click();
  await expect(page.getByText("The game is not saving.")).toBeHidden();

  await button(page, "Incoming call").click();
  await button(page, "Save states…").click();
  await expect(button(page, "Load: Where you left off")).toBeVisible();
  await page.reload();
  await button(page, "Continue").click();
  await expect(page.getByText("Loaded: Where you left off")).toBeVisible();
  await expect(button(page, "Continue")).toBeHidden();
});

test("holding R goes back to before an in-game save, and letting go plays on", async ({ page }) => {
  await play(page);
  await page.waitForTimeout(1200);
  await page.keyboard.press("Digit1");
  await page.keyboard.down("KeyR");
  await page.waitForTimeout(2000);
  const earliest = await screenOf(page);
  await page.keyboard.up("KeyR");
  await expect(page.getByText("The game is not saving.")).toBeVisible();
  await expect.poll(() => screenOf(page)).not.toBe(earliest);
});
