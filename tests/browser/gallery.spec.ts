import { expect, test } from "@playwright/test";

const button = (within, name) => within.getByRole("button", { name });

test("the gallery is searched and filtered, and a pick runs the game on that phone", async ({ page }) => {
  await page.goto("?game=arkanoid");
  await button(page, "All handsets").click();
  const gallery = page.getByRole("dialog", { name: "Handsets" });
  await gallery.getByLabel("Maker").selectOption("Motorola");
  await gallery.getByLabel("Search").pressSequentially("razr");
  await expect(gallery.getByRole("status")).toHaveText(/^2 of \d\d$/);
  await gallery.getByLabel("Screen").selectOption("240×320");
  await button(gallery, "Motorola RAZR V3x").click();
  await expect(gallery).toBeHidden();
  await expect(page).toHaveURL(/device=motorola-v3x/);
  await expect(page.getByRole("img", { name: "Phone screen" })).toHaveAttribute("width", "240");
  await expect(button(page, /^Motorola RAZR V3x$/)).toHaveAttribute("aria-pressed", "true");
});

test("closing a flip folds its screen away, and darkens it, until it is opened", async ({ page }) => {
  const isDark = () =>
    page.locator(".screen canvas").evaluate((lcd) => {
      const { data } = lcd.getContext("2d").getImageData(0, 0, lcd.width, lcd.height);
      return data.every((value, at) => at % 4 === 3 || value === 0);
    });
  await page.goto("?game=arkanoid&device=motorola-v3");
  await expect.poll(isDark).toBe(false);
  await button(page, "Close flip").click();
  await expect.poll(isDark).toBe(true);
  await expect(page.getByRole("img", { name: "Phone screen" })).toBeHidden();
  await expect(button(page, /^5 /)).toBeHidden();
  await button(page, "Open flip").click();
  await button(page, /^5 /).click();
  await expect.poll(isDark).toBe(false);
  await button(page, "Nokia 6300").click();
  await expect(button(page, "Close flip")).toBeHidden();
});

test("a slider's keypad slides out of reach, and leaves its screen and its other keys", async ({ page }) => {
  await page.goto("?game=arkanoid&device=samsung-d500");
  await button(page, "Close slide").click();
  await expect(button(page, /^5 /)).toBeHidden();
  await expect(page.getByRole("img", { name: "Phone screen" })).toBeVisible();
  await button(page, "left soft key").click();
  await button(page, "Open slide").click();
  await button(page, /^5 /).click();
});
