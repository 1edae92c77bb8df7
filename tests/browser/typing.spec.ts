import { expect, test } from "@playwright/test";
import { serveProbe } from "./probe.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a text field takes the keyboard, pastes and a touch keyboard, and gives its text back", async ({ page }) => {
  const expectPrinted = await serveProbe(page, {}, "Notes");
  const bar = page.getByRole("region", { name: "Text field" });
  const paste = async (text) => {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.keyboard.press("ControlOrMeta+v");
  };
  await page.goto("?game=probe");
  await expect(bar).toContainText("Type or paste");

  await page.keyboard.type("Qwc 2x");
  await page.keyboard.press("Backspace");
  await paste("é\r\nж");
  await paste("far too long for the field");
  await expect(bar).toContainText("Nothing was added");
  await bar.getByRole("textbox").focus();
  await page.keyboard.insertText("ü");
  await page.keyboard.press("F2");
  await expectPrinted('"Qwc 2é\\nжü"');

  await bar.getByRole("button", { name: "Copy text" }).click();
  await expect(bar).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("Qwc 2é\nжü");
});
